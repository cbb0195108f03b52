// Refuse a file that is too large before spending minutes on sending it.
document.querySelector("[data-limit]").addEventListener("change", ({ target }) => {
  const tooBig = target.files[0]?.size > target.dataset.limit * 2 ** 20;
  target.setCustomValidity(tooBig ? target.dataset.tooBig : "");
  target.reportValidity();
});
