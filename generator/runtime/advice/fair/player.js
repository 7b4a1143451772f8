// The fair player. It is given only what a player can see, and the same view always gets the same
// move. docs/coach.md has the method.

import { play } from '../../rules/moves.js';
import { HOME } from '../../rules/places.js';
import { SafeMoves } from '../../solver/safe-moves.js';
import { nextToCollect } from '../collect.js';
import { isEndlessDeal } from './endless-deals.js';
import { optionsAt, optionsByShifts } from './options.js';
import { Trials } from './trials.js';
import { imagine } from './view.js';

/** @typedef {import('./options.js').Option} Option */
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
const SOLVER_NODES = 400;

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

/**
 * The nearest option after which the solver finds a win. It sees every card of the position.
 * @param {Solver} solver @param {Position} start
 */
export function bySolver(solver, start, nodes = SOLVER_NODES) {
  if (solver.search(start.board).run(3 * nodes) === 'lost') return undefined;
  for (const options of optionsByShifts(start)) {
    for (const option of options.filter((each) => !isEndlessDeal(each))) {
      const { board } = play(option.position, option.move);
      if (solver.search(board).run(nodes) === 'won') return option;
    }
  }
  return undefined;
}

/**
 * @param {Solver} solver @param {import('./view.js').View} view
 * @returns {Choice | null} Following its choices never repeats a position.
 */
export function choose(solver, view, budget = USUAL_BUDGET) {
  const position = imagine(solver.rules, view);
  const allFaceUp = !position.isHidden.includes(1);
  const safe = { card: solver.rules.shared(SafeMoves).find(position), onto: HOME };
  const forced = safe.card >= 0 ? safe : allFaceUp && nextToCollect(position);
  if (forced) return { first: forced, move: forced, certainty: forced === safe ? 'safe' : 'wins' };
  const winning = allFaceUp && bySolver(solver, position);
  return winning ? { ...winning, certainty: 'wins' } : (byTrials(position, budget) ?? null);
}
