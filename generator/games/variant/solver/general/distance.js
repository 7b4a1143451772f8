// How far a position seems from a win. It decides how soon an answer comes, never which.

import { HOME, KING, suitOf } from '../../position.js';
import { TABLE } from '../stacks.js';

const IN_PLAY = 1;
const LOOSE = 2;
const ON_HIDDEN = 4;
const ON_LOWER = 4;
const BURIES_OWN_SUIT = 2;
const TAKES_A_COLUMN = 1;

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
      if (card % KING > lowestOfSuit[suitOf(card)]) distance += BURIES_OWN_SUIT;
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
  return cost + LOOSE + (under[card] !== TABLE && isHidden[under[card]] ? ON_HIDDEN : 0);
}

/** @param {number} card @param {number} onto */
function costOfLying(card, onto) {
  if (onto === HOME) return 0;
  if (onto === TABLE) return IN_PLAY + (card % KING === KING - 1 ? 0 : TAKES_A_COLUMN);
  return IN_PLAY + (card % KING > onto % KING ? ON_LOWER : 0);
}
