// Dates by the table's calendar, as YYYY-MM-DD.

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {string} date */
export function showDay(date) {
  // The server names the months, since a browser may not know the language.
  const months = (document.body.dataset.months ?? "").split("|");
  const [year, month, day] = date.split("-").map(Number);
  return `${day} ${months[month - 1]}${year === new Date().getFullYear() ? "" : ` ${year}`}`;
}
