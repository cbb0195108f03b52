// Switching language keeps what has been typed: the form is posted, to be drawn again.

const form = /** @type {HTMLFormElement | null} */ (document.querySelector("[data-refresh], [data-typed]"));

// Going Back to a page that a POST drew would offer to send it again. This makes it a plain page.
history.replaceState(null, "", location.href);

for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".languages a"))) {
  link.addEventListener("click", async (event) => {
    if (!form) return;
    event.preventDefault();
    // The link sets the language's cookie. If that fails, the form stays as it is.
    if (!(await fetch(link.href).catch(() => null))) return;
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "refresh" }));
    form.enctype = "application/x-www-form-urlencoded"; // There is no need to upload a chosen file.
    form.submit();
  });
}
