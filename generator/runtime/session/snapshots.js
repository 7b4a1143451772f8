// Between the host's piles and snapshots, and the boards and moves of the rules.

import { DECK_SIZE, KING, rankOf, SUITS, suitOf } from '../rules/cards.js';
import { HOME, TABLE } from '../rules/position.js';

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../../engine.js').Pile} Pile */
/** @typedef {import('../../cards.js').Card} Card */
/** @typedef {import('../rules/moves.js').Move} Move */
/** @typedef {{from: Pile, idx: number, to: Pile}} PileMove */

/** @param {string} name As in a snapshot: H7_0, or -H7_0 if it is face down. */
export function numberNamed(name) {
  const [, suit, rank, deck] = /** @type {string[]} */ (/(\w)(\d+)_(\d)/.exec(name));
  return DECK_SIZE * Number(deck) + KING * SUITS.indexOf(suit) + Number(rank) - 1;
}

/** @param {Card} card */
export const numberOf = (card) => numberNamed(card.id);

/** @param {Game} game @param {number} card */
export const cardOf = (game, card) =>
  /** @type {Card} */ (
    game.cardById.get(`${SUITS[suitOf(card)]}${rankOf(card)}_${Number(card >= DECK_SIZE)}`)
  );

/**
 * @param {Game} game @param {import('../../engine.js').Snapshot} snap
 * @returns {import('../rules/position.js').Board}
 */
export function boardOf(game, snap) {
  const columns = snap.p.filter((_, index) => game.piles[index].kind === 'tableau');
  return {
    columns: columns.map((names) => names.map(numberNamed)),
    faceDown: columns.map((names) => names.filter((name) => name[0] === '-').length),
  };
}

/**
 * The piles that a move names. Whether the game allows it is for `perform` to say.
 * @param {Game} game @param {Move} move @returns {PileMove}
 */
export function pileMoveOf(game, { card, onto }) {
  const moved = cardOf(game, card);
  const from = moved ? game.pileOf(moved) : game.piles[0]; // A save may be of other rules.
  const idx = from.cards.indexOf(moved);
  const to = game.piles.find((pile) => {
    if (onto === HOME) return pile.kind === 'foundation' && game.canDrop(from, idx, pile);
    return pile.kind === 'tableau' && onto === (pile.top ? numberOf(pile.top) : TABLE);
  });
  return { from, idx, to: to ?? from };
}

/** @param {Game} _game @param {PileMove} move @returns {Move} */
export const moveOf = (_game, { from, idx, to }) => ({
  card: numberOf(from.cards[idx]),
  onto: to.kind === 'foundation' ? HOME : to.top ? numberOf(to.top) : TABLE,
});

/** @param {Game} game @param {PileMove} move @returns {boolean} Whether it was legal. */
export function perform(game, { from, idx, to }) {
  const isLegal = game.canDrop(from, idx, to);
  if (isLegal) game.drop(from, idx, to);
  return isLegal;
}
