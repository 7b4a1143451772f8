// What is legal, and what a move does. All code that searches or advises asks here.

import { KING, suitOf } from './cards.js';
import { HOME, NOTHING, TABLE } from './position.js';

/** @typedef {import('./position.js').Position} Position */
/** @typedef {{card: number, onto: number}} Move `onto` is a card, HOME, or TABLE for an empty column. */

/** @param {ArrayLike<number>} homeCounts @param {number} card Whether its suit has reached it. */
export const isNextHome = (homeCounts, card) => card % KING === homeCounts[suitOf(card)];

/** @param {Position} position @param {Move} move */
export function isLegal(position, { card, onto }) {
  const { rules, over, columnOf } = position;
  if (onto < TABLE) return legalMoves(position).some((it) => it.card === card && it.onto === onto);
  if (!position.canLift(card)) return false;
  if (onto === HOME) return over[card] === NOTHING && position.isNextHome(card);
  if (onto === TABLE) return rules.mayHeadColumn[card] && position.columnFor(TABLE) >= 0;
  const isOtherTop = over[onto] === NOTHING && columnOf[onto] !== columnOf[card];
  return isOtherTop && columnOf[onto] >= 0 && rules.fits(card, onto);
}

/**
 * Visits the moves that `isLegal` allows, without making an object of each.
 * @param {Position} position @param {(card: number, onto: number) => void} visit
 */
export function forEachLegalMove(position, visit) {
  const { rules, tops, columnOf } = position;
  for (let column = 0; column < tops.length; column++) {
    const top = tops[column];
    if (top === TABLE) continue;
    if (position.isNextHome(top)) visit(top, HOME);
    for (const card of rules.children[top]) {
      if (columnOf[card] !== column && position.canLift(card)) visit(card, top);
    }
  }
  if (position.columnFor(TABLE) >= 0) {
    for (const card of rules.heads) if (position.canLift(card)) visit(card, TABLE);
  }
  position.forEachOtherMove(visit);
}

/** @param {Position} position */
export function legalMoves(position) {
  /** @type {Move[]} */
  const moves = [];
  forEachLegalMove(position, (card, onto) => moves.push({ card, onto }));
  return moves;
}

/** @param {Position} position @param {Move} move */
export const turnsCard = ({ under, isHidden }, { card }) =>
  under[card] >= 0 && isHidden[under[card]] === 1;

/** @param {Position} position It is changed. @param {Move} move A legal one. */
export function playInPlace(position, { card, onto }) {
  if (card >= 0) moveBlock(position, card, onto);
  position.afterMove(onto);
  return position;
}

/** @param {Position} position @param {number} card @param {number} onto */
function moveBlock(position, card, onto) {
  const { under, over, tops, columnOf, homeCounts } = position;
  const [left, from] = [under[card], columnOf[card]];
  const to = position.columnFor(onto);
  if (left === HOME) homeCounts[suitOf(card)]--;
  if (from >= 0) tops[from] = left;
  if (left >= 0) {
    over[left] = NOTHING;
    position.isHidden[left] = 0;
  }
  under[card] = to >= 0 && onto < 0 ? TABLE : onto;
  if (onto >= 0) over[onto] = card;
  if (onto === HOME) homeCounts[suitOf(card)]++;
  for (let moved = card; moved !== NOTHING; moved = over[moved]) {
    columnOf[moved] = to;
    if (to >= 0) tops[to] = moved;
  }
}

/** @param {Position} position @param {Move} move A legal one. @returns {Position} A new one. */
export const play = (position, move) => playInPlace(position.copy(), move);
