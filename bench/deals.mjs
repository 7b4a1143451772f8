// Deals for the benchmarks, as the solver's positions.

import { mulberry32, shuffle } from '../upstream/stand-in/js/rng.js';

/** @type {import('../generator/games/variant/position.js').PlayRules} */
export const YUKON = {
  build: 'alternate-colour',
  direction: 'down',
  empty: 'king',
  takeBack: false,
};

/** @param {number} number */
export function deal(number, faceDown = [0, 1, 2, 3, 4, 5, 6], faceUp = [1, 5, 5, 5, 5, 5, 5]) {
  const deck = shuffle([...Array(52).keys()], mulberry32(number)).reverse();
  return { columns: faceDown.map((down, index) => deck.splice(0, down + faceUp[index])), faceDown };
}
