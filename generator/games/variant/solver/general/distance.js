// How far a position seems from a win. It decides how soon an answer comes, never which.

import { HOME, KING, suitOf } from '../../position.js';
import { TABLE } from '../stacks.js';

export const W = { IN_PLAY: 1, LOOSE: 2, HIDDEN: 3, ON_LOWER: 2, BURIES_OWN_SUIT: 2, COLUMN: 1 };

const lowestOfSuit = new Int8Array(4);

/** @param {import('./board.js').Board} board */
export function distanceOf(board) {
  let distance = 0;
  for (let column = 0; column < board.columnsInUse; column++) {
    let card = board.tops[column];
    while (board.under[card] !== TABLE) card = board.under[card];
    lowestOfSuit.fill(KING);
    for (; card >= 0; card = board.over[card]) {
      distance += presentCost(board, card);
      if (card % KING > lowestOfSuit[suitOf(card)]) distance += W.BURIES_OWN_SUIT;
      else lowestOfSuit[suitOf(card)] = card % KING;
    }
  }
  return distance;
}

/**
 * A cheap guess at what a step adds to the distance.
 * @param {import('./board.js').Board} board @param {number} card @param {number} onto
 */
export const changeBy = (board, card, onto) => costOfLying(card, onto) - presentCost(board, card);

/** @param {import('./board.js').Board} board @param {number} card */
function presentCost({ under, isLoose, isHidden }, card) {
  const cost = costOfLying(card, under[card]);
  if (!isLoose[card]) return cost;
  return cost + W.LOOSE + (under[card] !== TABLE && isHidden[under[card]] ? W.HIDDEN : 0);
}

/** @param {number} card @param {number} onto */
function costOfLying(card, onto) {
  if (onto === HOME) return 0;
  if (onto === TABLE) return W.IN_PLAY + (card % KING === KING - 1 ? 0 : W.COLUMN);
  return W.IN_PLAY + (card % KING > onto % KING ? W.ON_LOWER : 0);
}
