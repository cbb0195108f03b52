// The book that this page belongs to.

const {
  book = "",
  storage = "",
  oldStorage = "",
  number = "",
  currency = "",
} = document.body.dataset;

/** Its address, which ends in a slash. */
export const BOOK = book;
export const OFFLINE_PAGE = `${BOOK}offline`;
/** What its games are stored under. It stays the same when the key is replaced. */
export const STORAGE_NAME = storage;
/** What they were stored under in formats 2 and 1. A newer book has neither. */
export const OLD_STORAGE_NAME = oldStorage;
export const BOOK_NUMBER = number;
/** Its label for amounts of money. */
export const CURRENCY = currency;

/** @param {string} uid */
export const gameAddress = (uid) => `${BOOK}g/${uid}`;
