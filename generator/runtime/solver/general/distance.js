// How far a position seems from a win. It decides how soon an answer comes, never which.

import { KING, suitOf } from '../../rules/cards.js';
import { HOME, TABLE } from '../../rules/position.js';

const IN_PLAY = 1;
const LOOSE = 2;
const ON_HIDDEN = 4;
const ON_LOWER = 4;
const BURIES_OWN_SUIT = 2;
const TAKES_A_COLUMN = 1;

const lowestOfSuit = new Int8Array(4);

/** @param {import('./packed-position.js').PackedPosition} position */
export function distanceOf(position) {
  let distance = 0;
  for (let column = 0; column < position.columnsInUse; column++) {
    let card = position.tops[column];
    while (position.under[card] !== TABLE) card = position.under[card];
    lowestOfSuit.fill(KING);
    for (; card >= 0; card = position.over[card]) {
      distance += presentCost(position, card);
      if (card % KING > lowestOfSuit[suitOf(card)]) distance += BURIES_OWN_SUIT;
      else lowestOfSuit[suitOf(card)] = card % KING;
    }
  }
  return distance;
}

/**
 * A cheap guess at what a move adds to the distance.
 * @param {import('./packed-position.js').PackedPosition} position @param {number} card @param {number} onto
 */
export const changeBy = (position, card, onto) =>
  costOfLying(card, onto) - presentCost(position, card);

/** @param {import('./packed-position.js').PackedPosition} position @param {number} card */
function presentCost({ under, isLoose, isHidden }, card) {
  const cost = costOfLying(card, under[card]);
  if (!isLoose[card]) return cost;
  return cost + LOOSE + (under[card] !== TABLE && isHidden[under[card]] ? ON_HIDDEN : 0);
}

/** @param {number} card @param {number} onto */
function costOfLying(card, onto) {
  if (onto === HOME) return 0;
  if (onto === TABLE) return IN_PLAY + (card % KING === KING - 1 ? 0 : TAKES_A_COLUMN);
  return IN_PLAY + (card % KING > onto % KING ? ON_LOWER : 0);
}
