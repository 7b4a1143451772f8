// Cards as numbers: 13 × suit + rank − 1, with the suits in the order of SUITS. A second deck adds 52.

export const SUITS = 'SHDC';
export const DECK_SIZE = 52;
export const KING = 13;
export const DECK = Array.from({ length: DECK_SIZE }, (_, card) => card);

/** @param {number} card */
export const suitOf = (card) => (card / KING) & 3;

/** @param {number} card */
export const rankOf = (card) => (card % KING) + 1;

/** @param {number} card */
export const isRed = (card) => suitOf(card) === 1 || suitOf(card) === 2;
