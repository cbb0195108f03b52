// The letters of a name, as a reader sees them.

const LETTER = /.(?:(?:\u094d|\u09cd|\u0acd|\u200d)+[^ ]|\u200c|\u200d|[\p{M}\p{Sk}])*/gu;

/**
 * Each has its vowel signs, and any consonant that is joined to it.
 * @param {string} name
 * @returns {string[]}
 */
export const lettersOf = (name) => name.match(LETTER) || [];

/** @param {string} name */
export const initialOf = (name) => (lettersOf(name.trim())[0] || "").toUpperCase();
