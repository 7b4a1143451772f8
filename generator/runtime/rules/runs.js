// A run is thirteen face-up cards from King down to Ace, each fitting on the one before.

import { KING, rankOf } from './cards.js';

/** @typedef {import('./position.js').Position} Position */

/** Whether it lies as it would in a run. @param {Position} position @param {number} card */
function isLinked({ rules, under, isHidden }, card) {
  const below = under[card];
  if (below < 0 || isHidden[below]) return false;
  return rankOf(below) === rankOf(card) + 1 && rules.fits(card, below);
}

/** Whether a run ends with it. @param {Position} position @param {number} card */
export function endsRun(position, card) {
  if (card < 0 || rankOf(card) !== 1) return false;
  while (isLinked(position, card)) card = position.under[card];
  return rankOf(card) === KING;
}

/** How many cards lie as they would in a run. @param {Position} position */
export const countLinks = (position) =>
  position.rules.cards.filter((card) => isLinked(position, card)).length;
