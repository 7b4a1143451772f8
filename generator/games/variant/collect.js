// What the Collect button plays.

import { fits, HOME, homeCounts, rankOf, suitOf } from './position.js';
import { dependants, isSafeHome } from './solver/safe-moves.js';

/** @typedef {import('./position.js').Position} Position */

/** @param {number | undefined} card @param {number[]} home @returns {card is number} */
const isNext = (card, home) => card !== undefined && rankOf(card) === home[suitOf(card)] + 1;

/**
 * Whether foundation moves alone would empty the table.
 * @param {Position} position
 */
export function canFinish(position) {
  const home = homeCounts(position);
  const columns = position.columns.map((column) => [...column]);
  const nextColumn = () => columns.find((column) => isNext(column.at(-1), home));
  for (let column = nextColumn(); column; column = nextColumn()) {
    home[suitOf(Number(column.pop()))]++;
  }
  return columns.every((column) => column.length === 0);
}

/**
 * A step home that can never cost the game, if there is one. The lowest rank goes first.
 * @param {import('./position.js').PlayRules} rules @param {Position} position
 */
export function nextToCollect(rules, position) {
  const home = homeCounts(position);
  const cards = position.columns
    .map((column) => column.at(-1))
    .filter((top) => isNext(top, home))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const card = canFinish(position) ? cards[0] : cards.find((top) => isSafeHome(rules, top, home));
  return card === undefined ? null : { card, onto: HOME };
}

/**
 * A card that could go home but is held back, with one that may still need it.
 * @param {import('./position.js').PlayRules} rules @param {Position} position
 */
export function heldBack(rules, position) {
  const home = homeCounts(position);
  const card = position.columns.map((column) => column.at(-1)).find((top) => isNext(top, home));
  if (card === undefined) return null;
  const waiting = dependants(rules, card).filter((other) => rankOf(other) > home[suitOf(other)]);
  const needer = waiting.find((other) => fits(rules, other, card)) ?? waiting[0];
  return needer === undefined ? null : { card, needer };
}
