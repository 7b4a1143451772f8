// The fair player. It is given only what a player has seen. While any card is unseen, the same view
// always gets the same move. docs/coach.md has the method.

import { HOME } from '../../rules/places.js';
import { isSafe, SafeMoves } from '../../solver/safe-moves.js';
import { shorten } from '../../solver/shorten.js';
import { optionsAt } from './options.js';
import { Trials } from './trials.js';
import { imagine } from './view.js';

/** @typedef {import('./options.js').Option} Option */
/** @typedef {import('../known-wins.js').KnownWins} KnownWins */
/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {import('../../solver/solver.js').Solver} Solver */
/**
 * The move to make first, and the one that it leads up to.
 * @typedef {Pick<Option, 'first' | 'move'> & {certainty?: 'safe' | 'wins'}} Choice
 */

/** How many moves the trials of one choice may make. */
const USUAL_BUDGET = 5000;
const MOST_CANDIDATES = 4;
/** What one point of a move's own score is worth, in points of the trials' total. */
const OWN_SCORE = 15;
const SOLVER_NODES = 5000;

/** @param {Position} position @param {number} budget @returns {Option | undefined} */
function byTrials(position, budget) {
  const options = optionsAt(position);
  if (options.length < 2) return options[0]?.nearest;
  const trials = new Trials(options.map(({ fixed }) => fixed));
  /** @param {number} count */
  const keepBest = (count) => {
    const worth = (/** @type {Trials['entries'][0]} */ { total, score }) =>
      total + OWN_SCORE * score;
    trials.entries.sort((a, b) => worth(b) - worth(a)).splice(count);
  };
  keepBest(MOST_CANDIDATES);
  // The weakest drops out after each share of the budget.
  for (let left = MOST_CANDIDATES; left > 1; left--) {
    const limit = trials.playout.moves + budget / (MOST_CANDIDATES - 1);
    const mostRounds = 4 ** trials.unseen.length;
    for (let round = 0; trials.entries.length === left && round < mostRounds; round++) {
      if (trials.playout.moves >= limit) break;
      trials.playRound();
    }
    keepBest(left - 1);
  }
  return options[trials.entries[0].index].nearest;
}

/** @param {Solver} solver @param {Position} position @returns {Option['move'][] | undefined} */
export function winningMoves(solver, position) {
  const search = solver.search(position.board);
  while (!search.exhausted && search.effort < SOLVER_NODES) search.run(100);
  return search.verdict === 'won' ? shorten(position, search.line) : undefined;
}

/**
 * @param {Solver} solver @param {import('./view.js').View} view
 * @param {KnownWins} promised Keep it for the whole game. It gains each win that a choice promises.
 * @returns {Choice | null} Following its choices never repeats a position.
 */
export function choose(solver, view, promised, budget = USUAL_BUDGET) {
  const position = imagine(solver.rules, view);
  const [{ key }, isAllKnown] = [position, view.unseen.length === 0];
  const safe = { card: solver.rules.shared(SafeMoves).find(position), onto: HOME };
  if (isAllKnown && safe.card < 0 && !promised.has(key)) {
    promised.learn(position.copy(), winningMoves(solver, position) ?? []);
  }
  const winning = isAllKnown && promised.get(key);
  const move = winning || (safe.card >= 0 && safe);
  if (!move) return byTrials(position, budget) ?? null;
  const isSafeMove = move.onto === HOME && isSafe(position, move.card);
  return { first: move, move, certainty: isSafeMove ? 'safe' : 'wins' };
}
