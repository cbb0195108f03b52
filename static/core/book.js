// The book that this page belongs to.

const { book = "", storage = "", number = "" } = document.body.dataset;

/** Its address, which ends in a slash. */
export const BOOK = book;
export const OFFLINE_PAGE = `${BOOK}offline`;
/** What its games are stored under. It stays the same when the key is replaced. */
export const STORAGE_NAME = storage;
export const BOOK_NUMBER = number;

/** @param {string} uid */
export const gameAddress = (uid) => `${BOOK}g/${uid}`;
