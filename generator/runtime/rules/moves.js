// What is legal, and what a move does. All code that searches or advises asks here.

import { DECK_SIZE, KING, suitOf } from './cards.js';
import { HOME, NOTHING, TABLE } from './position.js';

/** @typedef {import('./position.js').Position} Position */
/** @typedef {{card: number, onto: number}} Move `onto` is a card, HOME, or TABLE for an empty column. */

/** @param {ArrayLike<number>} homeCounts @param {number} card Whether its suit has reached it. */
export const isNextHome = (homeCounts, card) => card % KING === homeCounts[suitOf(card)];

/** @param {Position} position @param {number} card */
function canLift({ rules, under, isHidden, homeCounts }, card) {
  if (under[card] !== HOME) return !isHidden[card];
  return rules.takeBack && card % KING === homeCounts[suitOf(card)] - 1;
}

/** @param {Position} position @param {Move} move */
export function isLegal(position, { card, onto }) {
  const { rules, over, columnOf } = position;
  if (onto === HOME) return over[card] === NOTHING && isNextHome(position.homeCounts, card);
  if (!canLift(position, card)) return false;
  if (onto === TABLE) return rules.mayHeadColumn[card] && position.tops.includes(TABLE);
  const isOtherTop = over[onto] === NOTHING && ![HOME, columnOf[card]].includes(columnOf[onto]);
  return isOtherTop && rules.fits(card, onto);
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
    if (isNextHome(position.homeCounts, top)) visit(top, HOME);
    for (const card of rules.children[top]) {
      if (columnOf[card] !== column && canLift(position, card)) visit(card, top);
    }
  }
  if (!tops.includes(TABLE)) return;
  for (let card = 0; card < DECK_SIZE; card++) {
    if (rules.mayHeadColumn[card] && canLift(position, card)) visit(card, TABLE);
  }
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
  const { under, over, tops, columnOf, homeCounts } = position;
  const [left, from] = [under[card], columnOf[card]];
  const to = onto === HOME ? HOME : tops.indexOf(onto);
  if (left === HOME) homeCounts[suitOf(card)]--;
  else tops[from] = left;
  if (left >= 0) {
    over[left] = NOTHING;
    position.isHidden[left] = 0;
  }
  under[card] = onto;
  if (onto >= 0) over[onto] = card;
  if (onto === HOME) homeCounts[suitOf(card)]++;
  for (let moved = card; moved !== NOTHING; moved = over[moved]) {
    columnOf[moved] = to;
    if (to !== HOME) tops[to] = moved;
  }
  return position;
}

/** @param {Position} position @param {Move} move A legal one. @returns {Position} A new one. */
export const play = (position, move) => playInPlace(position.copy(), move);
