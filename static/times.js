// The server gives times in UTC. Show them by the phone's clock.
for (const time of document.querySelectorAll("time")) {
  const when = new Date(time.dateTime);
  const day = when.toDateString() === new Date().toDateString() ? {} : { dateStyle: "medium" };
  const style = { ...day, timeStyle: "short", numberingSystem: "latn" };
  time.textContent = when.toLocaleString(document.documentElement.lang, style);
}
