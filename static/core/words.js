// Texts in the page's language.

/**
 * Fills in a text. The server swaps each plain string that is passed here for its translation.
 * @param {string} text
 * @param {Record<string, string | number>} [values]
 */
export const say = (text, values = {}) => text.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));

/** @param {string} reason @param {number} [round] @param {string} [player] */
export function withLocation(reason, round, player) {
  if (!round) return reason;
  return player ? say("Round %(round)s, %(player)s: %(reason)s", { round, player, reason }) : say("Round %(round)s: %(reason)s", { round, reason });
}
