// What differs between an earlier snapshot and the game as it is.

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../../engine.js').Snapshot} Snapshot */
/** @typedef {{pile: import('../../engine.js').Pile, idx: number}} Arrival A block now there. */

/** @param {Game} game @param {Snapshot} before @returns {Arrival[]} */
export const arrivalsSince = (game, before) =>
  game.piles.flatMap((pile, index) => {
    const were = new Set(before.p[index].map((name) => name.replace(/^-/, '')));
    const idx = pile.cards.findIndex((card) => !were.has(card.id));
    return pile.cards[idx]?.faceUp ? [{ pile, idx }] : [];
  });

/** @param {Game} game @param {Snapshot} before The cards that were turned where they lie. */
export const turnedSince = (game, before) =>
  game.piles.flatMap((pile, index) =>
    pile.cards.filter((card) => card.faceUp && before.p[index].includes(`-${card.id}`)),
  );
