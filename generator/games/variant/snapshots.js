// Between the host's piles and snapshots, and the plain positions that the solver reads.

import { SUITS } from '../../cards.js';
import { DECK_SIZE, HOME, rankOf, suitOf } from './position.js';
import { keyOf, TABLE } from './solver/stacks.js';

/** @typedef {import('../../engine.js').Pile} Pile */
/** @typedef {import('../../engine.js').Snapshot} Snapshot */
/** @typedef {import('../../engine.js').Game & {foundations: Pile[], tableau: Pile[]}} Table */
/** @typedef {{from: Pile, idx: number, to: Pile}} PileMove */

const IDS = Array.from(
  { length: DECK_SIZE },
  (_, card) => `${SUITS[suitOf(card)]}${rankOf(card)}_0`,
);

/** @type {Record<string, number>} By the names in a snapshot, where "-" means face down. */
const CARDS = {};
for (const [card, id] of IDS.entries()) {
  CARDS[id] = card;
  CARDS[`-${id}`] = card;
}

/** @param {Snapshot} snap @returns {import('./position.js').Position} */
export function positionOf(snap) {
  const columns = snap.p.slice(SUITS.length);
  return {
    columns: columns.map((names) => names.map((name) => CARDS[name])),
    faceDown: columns.map((names) => names.filter((name) => name[0] === '-').length),
  };
}

/** @type {WeakMap<Snapshot, string>} */
const keys = new WeakMap();

/** @param {Snapshot} snap */
function keyOfSnapshot(snap) {
  const key = keys.get(snap) ?? keyOf(positionOf(snap));
  keys.set(snap, key);
  return key;
}

/** @param {Table} game @returns {import('./adviser.js').History} */
export function historyOf(game) {
  const present = game.snapshot();
  return {
    start: keyOfSnapshot(game.initialSnap ?? present),
    keys: [...game.undoStack, present].map(keyOfSnapshot),
  };
}

/** @param {Table} game @param {number} card */
export const cardOf = (game, card) =>
  /** @type {import('../../cards.js').Card} */ (game.cardById.get(IDS[card]));

/**
 * The piles that a step names. Whether the game allows it is for `canDrop` to say.
 * @param {Table} game @param {import('./solver/stacks.js').Step} step @returns {PileMove}
 */
export function pileMoveOf(game, { card, onto }) {
  const moved = cardOf(game, card);
  const from = game.pileOf(moved);
  const idx = from.cards.indexOf(moved);
  const places = onto === HOME ? game.foundations : game.tableau;
  const to = places.find((pile) => {
    if (onto === HOME) return game.canDrop(from, idx, pile);
    return onto === TABLE ? pile.empty : pile.top?.id === IDS[onto];
  });
  return { from, idx, to: to ?? from };
}
