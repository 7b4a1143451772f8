// Between the host's piles and snapshots, and the boards and moves of the rules.

import { DECK, rankOf, SUITS, suitOf } from '../rules/cards.js';
import { HOME, TABLE } from '../rules/position.js';

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../../engine.js').Pile} Pile */
/** @typedef {import('../../cards.js').Card} Card */
/** @typedef {{from: Pile, idx: number, to: Pile}} PileMove */

const IDS = DECK.map((card) => `${SUITS[suitOf(card)]}${rankOf(card)}_0`);

/** @type {Record<string, number>} By the names in a snapshot, where "-" means face down. */
const NUMBERS = Object.fromEntries(
  IDS.flatMap((id, card) => [
    [id, card],
    [`-${id}`, card],
  ]),
);

/** @param {Card} card */
export const numberOf = (card) => NUMBERS[card.id];

/** @param {Game} game @param {number} card */
export const cardOf = (game, card) => /** @type {Card} */ (game.cardById.get(IDS[card]));

/**
 * @param {Game} game @param {import('../../engine.js').Snapshot} snap
 * @returns {import('../rules/position.js').Board}
 */
export function boardOf(game, snap) {
  const columns = snap.p.filter((_, index) => game.piles[index].kind === 'tableau');
  return {
    columns: columns.map((names) => names.map((name) => NUMBERS[name])),
    faceDown: columns.map((names) => names.filter((name) => name[0] === '-').length),
  };
}

/**
 * The piles that a move names. Whether the game allows it is for `canDrop` to say.
 * @param {Game} game @param {import('../rules/moves.js').Move} move @returns {PileMove}
 */
export function pileMoveOf(game, { card, onto }) {
  const from = game.pileOf(cardOf(game, card));
  const idx = from.cards.indexOf(cardOf(game, card));
  const to = game.piles.find((pile) => {
    if (onto === HOME) return pile.kind === 'foundation' && game.canDrop(from, idx, pile);
    return pile.kind === 'tableau' && (onto === TABLE ? pile.empty : pile.top?.id === IDS[onto]);
  });
  return { from, idx, to: to ?? from };
}
