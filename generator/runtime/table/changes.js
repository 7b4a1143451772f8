// What differs between an earlier snapshot and the game as it is. A snapshot's `p` lists each
// pile's card ids, with `-` before those that are face down.

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../../engine.js').Snapshot} Snapshot */
/** @typedef {{pile: import('../../engine.js').Pile, idx: number}} Arrival New from `idx` up. */

/** @param {Game} game @param {Snapshot} before @returns {Arrival[]} */
export const arrivalsSince = (game, before) =>
  game.piles.flatMap((pile, index) => {
    const earlier = new Set(before.p[index].map((name) => name.replace(/^-/, '')));
    const idx = pile.cards.findIndex((card) => !earlier.has(card.id));
    return pile.cards[idx]?.faceUp ? [{ pile, idx }] : [];
  });

/** The cards that have since turned up in place. @param {Game} game @param {Snapshot} before */
export const turnedSince = (game, before) =>
  game.piles.flatMap((pile, index) =>
    pile.cards.filter((card) => card.faceUp && before.p[index].includes(`-${card.id}`)),
  );
