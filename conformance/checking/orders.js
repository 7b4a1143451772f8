// Ways in which cards can be in order.

/** @typedef {import('./session.js').Card} Card */

export const KING = 13;

/** @param {Card} card @param {Card} under @returns {number} From 0 to 12, round the corner. */
export const rankStep = (card, under) => (card.rank - under.rank + KING) % KING;

/** @param {Card[]} cards Whether each is one rank above the one before it, or each one below. */
export const isSequence = (cards) =>
  [1, KING - 1].some((step) => cards.every((it, i) => !i || rankStep(it, cards[i - 1]) === step));

/** @param {Card[]} cards Whether they are sequences of all the ranks, end to end. */
export const areWholeRuns = (cards) =>
  cards.length % KING === 0 &&
  cards.every((_, i) => i % KING > 0 || isSequence(cards.slice(i, i + KING)));

/** @param {Card[]} cards */
export const areOfOneRank = (cards) => cards.every(({ rank }) => rank === cards[0].rank);
