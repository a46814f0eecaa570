// The server answers this address with the reader's language. This file is its answer for English.

export const language = /** @type {string} */ ("en");

/** @type {Record<string, string>} By their English wording. */
export const messages = {};
