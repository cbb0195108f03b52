// Texts in the page's language.

/**
 * A page in another language than English first loads a file that sets this.
 * @type {Record<string, string>}
 */
const WORDS = /** @type {any} */ (window).scorebookWords ?? {};

/**
 * Translates a text and fills it in. Write the text in the call, where `make translations` finds
 * it.
 * @param {string} text
 * @param {Record<string, string | number>} [values]
 */
export function say(text, values) {
  const translated = WORDS[text] ?? text;
  return values
    ? translated.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]))
    : translated;
}

/** @param {string} reason @param {number} [round] @param {string} [player] */
export function withLocation(reason, round, player) {
  if (!round) return reason;
  return player
    ? say("Round %(round)s, %(player)s: %(reason)s", { round, player, reason })
    : say("Round %(round)s: %(reason)s", { round, reason });
}
