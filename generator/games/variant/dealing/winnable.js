// Finding a deal that can be won.

import { MAX_SEED, mulberry32, shuffle } from '../../../rng.js';
import { DECK_SIZE } from '../position.js';
import { Search } from '../solver/search.js';
import { shorten } from '../solver/shorten.js';

/** @typedef {import('../position.js').GameRules} GameRules */
/** @typedef {{seed: number, line: string}} WinnableDeal */
/** @typedef {{each: number, total: number}} Budget In nodes. */

/** While the player waits. docs/solver.md gives the share of winnable deals that this admits. */
export const AT_ONCE = { each: 500, total: 6000 };
export const AHEAD = { each: 50000, total: 2000000 };
const SLICE_NODES = 500;
const NODES_PER_SHUFFLE = 15;

/** @param {GameRules} rules @param {number} seed @returns {import('../position.js').Position} */
export function dealOf({ faceDown, faceUp }, seed) {
  const deck = shuffle([...Array(DECK_SIZE).keys()], mulberry32(seed)).reverse();
  return { columns: faceUp.map((up, column) => deck.splice(0, faceDown[column] + up)), faceDown };
}

/**
 * Tries `seed`, then seeds that follow from it, pausing after each slice of work.
 * @param {GameRules} rules @param {number} seed @param {Budget} budget
 * @returns {Generator<void, WinnableDeal | null>}
 */
export function* findWinnable(rules, seed, budget) {
  const random = mulberry32(~seed);
  for (let spent = 0; spent < budget.total; seed = 1 + Math.floor(random() * MAX_SEED)) {
    const position = dealOf(rules, seed);
    const search = new Search(rules, position);
    while (!search.exhausted && search.nodes < budget.each) {
      search.run(SLICE_NODES);
      yield;
    }
    if (search.verdict === 'won') return { seed, line: formatLine(shorten(position, search.line)) };
    spent += search.nodes + NODES_PER_SHUFFLE;
  }
  return null;
}

// A line is saved with its game: two letters a step, for the card and for what it lands on.
const LETTERS = '^ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_';

/** @param {import('../solver/stacks.js').Step[]} steps */
const formatLine = (steps) =>
  steps.map(({ card, onto }) => LETTERS[card + 1] + LETTERS[onto + 1]).join('');

/** @param {string} line @returns {import('../solver/stacks.js').Step[]} */
export const parseLine = (line) =>
  (line.match(/[A-Za-z][A-Za-z^_]/g) ?? []).map((pair) => ({
    card: LETTERS.indexOf(pair[0]) - 1,
    onto: LETTERS.indexOf(pair[1]) - 1,
  }));
