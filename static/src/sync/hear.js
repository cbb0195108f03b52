// Taking the server's word on a game, without giving up what the book has lost.
import { BOOK, STORAGE_NAME } from "../core/book.js";
import { ask } from "../core/request.js";
import { roundsStarted } from "../rules/record.js";
import { keepBalances } from "./balances.js";
import { stamp, versionOf } from "./changes.js";
import { currentGame } from "./current.js";
import { ownRecord } from "./disputes.js";
import { replacement } from "./merge.js";
import { announceChange, heldGames, isSettled, load, save, update } from "./storage.js";
import { compareGames } from "./whole_games.js";

const MOST_CHECKED = 20;

/**
 * Takes the server's word, unless the phone has heard a later one.
 * @param {GameState} state
 * @param {number} [had] The phone's version when it asked. An answer that is older than that means
 *   that the server's data was put back.
 */
export function hear(state, had = 0) {
  if (state.version <= versionOf(state.uid) && state.version >= had) return;
  update(state.uid, (held) => ({
    disputes: held.disputes.filter(({ isMissing }) => !isMissing),
    ...keepWhatIsLost(held, state),
    state,
    start: undefined,
  }));
}

/**
 * Unsent changes may rest on what was lost, so they are kept with it.
 * @param {HeldGame} held
 * @param {GameState} state
 * @returns {Partial<HeldGame>}
 */
function keepWhatIsLost(held, state) {
  const old = held.state;
  if (!old || old.deleted) return {};
  const isFromBeforeRestore =
    state.version < old.version ||
    state.gaps?.some(([first, after]) => first <= old.version && old.version < after);
  if (!isFromBeforeRestore) return {};
  const [book, copy] = [currentGame(state, []), currentGame(old, []).sheet.record];
  if (!roundsStarted(copy) || compareGames(book.sheet.record, copy).isInBook) return {};
  const earlier = held.disputes.filter(({ changes }) => changes[0]?.kind === "replace");
  const own = /** @type {GameRecord} */ (
    ownRecord({ ...held, disputes: held.disputes.filter((each) => !earlier.includes(each)) })
  );
  const lost = stamp({
    ...replacement(book, compareGames(book.sheet.record, own).ifPhone),
    wasLost: true,
  });
  return { queue: [], disputes: [...earlier, { changes: [lost], reason: "" }] };
}

/**
 * The book has no such game. The phone's copy stays, and is not sent until the table says so.
 * @param {string} uid
 */
export function hearOfLoss(uid) {
  const held = load(uid);
  if (!held?.state || held.start || held.disputes.some(({ isMissing }) => isMissing)) return;
  const { deleted, imported, steps, record } = held.state;
  // An import that is undone takes its games with it, and they are still in its file.
  const isNoLoss = deleted || (!steps.length && (imported || !roundsStarted(record)));
  if (isNoLoss && isSettled(held)) save(uid, null);
  else
    update(uid, ({ disputes }) => ({
      disputes: [...disputes, { changes: [], reason: "", isFinal: true, isMissing: true }],
    }));
}

/**
 * Asks about the games that the phone holds, and for the balances. Resolves to whether this book
 * answered.
 */
export async function checkHeldGames() {
  const uids = heldGames()
    .filter(({ held }) => held.state)
    .map(({ uid }) => uid)
    .slice(-MOST_CHECKED);
  const had = uids.map(versionOf);
  const reply = await ask(
    `${BOOK}held?have=${uids.map((uid, index) => `${uid}-${had[index]}`).join("+")}`,
  );
  if (reply.book !== STORAGE_NAME) return false;
  keepBalances(reply.money);
  uids.forEach((uid, index) => {
    // A game that was not sent yet is heard of in the reply to its sending.
    if (!had[index]) return;
    if (reply.games[uid]) hear(reply.games[uid], had[index]);
    else if (uid in reply.games) hearOfLoss(uid);
  });
  announceChange();
  return true;
}
