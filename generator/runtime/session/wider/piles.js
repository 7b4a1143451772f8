// What ../snapshots.js does, for games with cells, a stock or two decks. A deal is a move from the
// stock to itself.

import { DECK_SIZE } from '../../rules/cards.js';
import { HOME, TABLE } from '../../rules/position.js';
import { bottomOf, CELL, DEAL } from '../../rules/wider/places.js';
import * as usual from '../snapshots.js';

/** @typedef {import('../../../engine.js').Game} Game */
/** @typedef {import('../snapshots.js').PileMove} PileMove */

/** @param {Game} game @param {string} kind */
const pilesOf = (game, kind) => game.piles.filter((pile) => pile.kind === kind);

/** @param {Game} game How many columns the stock has yet to deal on. */
const namedColumns = (game) =>
  game.pileById.has('waste') ? 0 : (game.pileById.get('stock')?.size ?? 0);

/** @type {typeof usual.boardOf} */
export function boardOf(game, snap) {
  const [cells, stock, waste] = ['cell', 'stock', 'waste'].map((kind) =>
    snap.p.flatMap((names, i) => (game.piles[i].kind === kind ? names.map(usual.numberNamed) : [])),
  );
  return { ...usual.boardOf(game, snap), cells, stock, waste, pass: snap.x?.pass ?? 1 };
}

/** @param {Game} game @param {number} card Or its copy, if that is the one on top of a foundation. */
function takeable(game, card) {
  const own = usual.cardOf(game, card);
  const pile = own && game.pileOf(own);
  const isBuried = pile?.kind === 'foundation' && pile.top !== own && game.cards.length > DECK_SIZE;
  return isBuried ? (card + DECK_SIZE) % game.cards.length : card;
}

/** @type {typeof usual.pileMoveOf} */
export function pileMoveOf(game, { card, onto }) {
  const [stock] = pilesOf(game, 'stock');
  if (onto === DEAL.onto && stock)
    return { from: stock, idx: Math.max(0, stock.size - 1), to: stock };
  const move = usual.pileMoveOf(game, { card: takeable(game, card), onto });
  if (onto >= HOME) return move;
  const columns = pilesOf(game, 'tableau');
  let places = [columns[bottomOf(onto)]];
  if (onto === CELL) places = pilesOf(game, 'cell');
  else if (onto === TABLE) places = columns.slice(namedColumns(game));
  return { ...move, to: places.find((pile) => pile?.empty) ?? move.from };
}

/** @type {typeof usual.moveOf} */
export function moveOf(game, move) {
  const { from, to } = move;
  if (from.kind === 'stock') return DEAL;
  const { card, onto } = usual.moveOf(game, move);
  if (to.kind === 'cell') return { card, onto: CELL };
  const column = pilesOf(game, 'tableau').indexOf(to);
  return { card, onto: onto === TABLE && column < namedColumns(game) ? bottomOf(column) : onto };
}

/** @type {typeof usual.perform} */
export const perform = (game, move) =>
  move.from.kind === 'stock' && move.to === move.from
    ? game.tapEmpty(move.from)
    : usual.perform(game, move);
