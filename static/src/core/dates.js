// Dates by the table's calendar, as YYYY-MM-DD.

const A_DAY = 24 * 3600 * 1000;

/** @param {number} time */
export const dayOf = (time) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString().slice(0, 10);

export const today = () => dayOf(Date.now());

/** @param {string} date */
export const dayBefore = (date) => new Date(Date.parse(date) - A_DAY).toISOString().slice(0, 10);

/** @param {string} date */
export function showDay(date) {
  // The server names the months, since a browser may not know the language.
  const months = (document.body.dataset.months ?? "").split("|");
  const [year, month, day] = date.split("-").map(Number);
  const withYear = year !== new Date().getFullYear();
  const text = `${day} ${months[month - 1]}${withYear ? ` ${year}` : ""}`;
  const nepali = showNepaliDay(date, withYear);
  return nepali ? `${text} (${nepali})` : text;
}

/** Only a Nepali page has the calendar. @param {string} date @param {boolean} withYear */
function showNepaliDay(date, withYear) {
  const [year, first, lengths = "", ...months] = (document.body.dataset.nepaliCalendar ?? "").split(
    " ",
  );
  let days = (Date.parse(date) - Date.parse(first)) / A_DAY;
  for (let index = 0; index < lengths.length && days >= 0; index++) {
    const length = 29 + Number(lengths[index]);
    const inYear = withYear ? ` ${Number(year) + Math.floor(index / 12)}` : "";
    if (days < length) return `${days + 1} ${months[index % 12]}${inYear}`;
    days -= length;
  }
  return "";
}
