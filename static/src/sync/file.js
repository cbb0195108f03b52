// Saving the unsent games as a file. Storage belongs to one address, and a file can go to another.
import { today } from "../core/dates.js";
import { ownRecord } from "./disputes.js";
import { toSend } from "./send.js";
import { heldGames, isSettled } from "./storage.js";

export function saveUnsentGames() {
  const unsent = heldGames().filter(({ held }) => !isSettled(held));
  const games = unsent.map(({ uid, held }) => {
    const changes = [...held.disputes.flatMap((dispute) => dispute.changes), ...held.queue];
    // If the book has another version of the game, or none, the import adds this one whole.
    const { title, gameName, date, note } = held.state ?? {};
    const own = held.state && {
      at: held.start?.at ?? held.openedAt,
      title,
      gameName,
      date,
      note,
      record: ownRecord(held),
    };
    return { ...toSend(uid, held, changes), own };
  });
  const file = new Blob([JSON.stringify({ scorebook: 2, games })], { type: "application/json" });
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `scorebook-unsent-${today()}.json`,
  }).click();
}
