// Between the host's piles and snapshots, and the plain positions that the solver reads.

import { SUITS } from '../../cards.js';
import { HOME, KING, keyOf, rankOf, suitOf } from './position.js';

/** @typedef {import('../../engine.js').Pile} Pile */
/** @typedef {import('../../engine.js').Snapshot} Snapshot */
/** @typedef {import('../../engine.js').Game & {foundations: Pile[], tableau: Pile[]}} Table */
/** @typedef {{from: Pile, idx: number, to: Pile}} PileMove */

/** @param {number} card */
const idOf = (card) => `${SUITS[suitOf(card)]}${rankOf(card)}_0`;

/** @type {Record<string, number>} By the names in a snapshot, where "-" means face down. */
const CARDS = {};
for (let card = 0; card < SUITS.length * KING; card++) {
  CARDS[idOf(card)] = card;
  CARDS[`-${idOf(card)}`] = card;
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

/** @param {Table} game @param {import('./position.js').Move} move @returns {PileMove} */
export function pileMoveOf(game, move) {
  const card = /** @type {import('../../cards.js').Card} */ (game.cardById.get(idOf(move.card)));
  const from = game.pileOf(card);
  const idx = from.cards.indexOf(card);
  if (move.to !== HOME) return { from, idx, to: game.tableau[move.to] };
  const to = game.foundations.find((foundation) => game.canDrop(from, idx, foundation));
  return { from, idx, to: to ?? game.foundations[0] };
}
