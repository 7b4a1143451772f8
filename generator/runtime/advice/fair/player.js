// The fair player. It is given only what a player has seen. While any card is unseen, the same view
// always gets the same move. docs/coach.md has the method.

import { playInPlace } from '../../rules/moves.js';
import { HOME } from '../../rules/places.js';
import { isSafe, SafeMoves } from '../../solver/safe-moves.js';
import { shorten } from '../../solver/shorten.js';
import { KnownWins } from '../known-wins.js';
import { optionsAt } from './options.js';
import { Playout } from './playout.js';
import { POINTS, Trials } from './trials.js';
import { imagine, inFixedOrder, viewOf } from './view.js';

/** @typedef {import('./options.js').Option} Option */
/** @typedef {import('./trials.js').Entry} Entry */
/** @typedef {import('../coach.js').Coach} Coach */
/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {import('../../solver/solver.js').Solver} Solver */
/**
 * The move to make first, and the one that it leads up to.
 * @typedef {Pick<Option, 'first' | 'move'> & {certainty?: 'safe' | 'wins'}} Choice
 */

/** The most work that the trials of one choice may do, counted in moves. */
const USUAL_BUDGET = 22000;
const MOST_CANDIDATES = 6;
/** What one point of a move's own score is worth, in points of the trials' total. */
const OWN_SCORE = 15;
/**
 * A move drops out when it trails by the root of `errorsSquared` standard errors, less `slack` points
 * a round that are not worth more work. The own score is as uncertain as `doubt` points.
 */
const DROPPING = { errorsSquared: 3, slack: 1, doubt: 2 * POINTS.won, everyRounds: 4 };
/** What each shift takes from the score of the option that it leads to, where not all can be listed. */
const SHIFT_COST = 5;
const SOLVER_NODES = 5000;

/** @param {Entry} entry */
const worthOf = ({ total, score }) => total + OWN_SCORE * score;

/** @param {Entry} entry @param {Entry} leader */
function mayCatchUp(entry, leader) {
  const lead = worthOf(leader) - worthOf(entry) + DROPPING.slack * entry.results.length;
  const spread = entry.results.reduce((sum, it, i) => sum + (it - leader.results[i]) ** 2, 0);
  return entry === leader || lead ** 2 < DROPPING.errorsSquared * (spread + DROPPING.doubt ** 2);
}

/**
 * Heads for the option with the best score, and once it is at hand leaves the choice to the trials.
 * Each shift raises the best score that is in reach, so this cannot circle.
 * @param {Coach} coach @param {Position} start @param {Option[][]} levels
 */
function towardsBestScore({ weights }, start, levels) {
  const playout = new Playout(start.copy(), weights);
  let best = { score: -Infinity, options: /** @type {Option[]} */ ([]) };
  for (const [shifts, options] of levels.entries()) {
    for (const option of options) {
      const score = playout.scoreIn(option.position, option.move) - SHIFT_COST * shifts;
      if (score > best.score) best = { score, options: shifts > 0 ? [option] : options };
    }
  }
  return best.options;
}

/** @param {Coach} coach @param {Position} position @param {number} budget @returns {Option | undefined} */
function byTrials(coach, position, budget) {
  const options = optionsAt(position, (levels) => towardsBestScore(coach, position, levels));
  if (options.length < 2) return options[0]?.nearest;
  const trials = new Trials(
    coach,
    options.map(({ fixed }) => fixed),
  );
  const rank = () => trials.entries.sort((a, b) => worthOf(b) - worthOf(a));
  rank().splice(MOST_CANDIDATES);
  for (let round = 1; round <= 4 ** Math.min(9, trials.unseen.length); round++) {
    if (trials.entries.length === 1 || trials.work >= budget) break;
    if (!trials.playForPoints()) continue;
    const [leader] = rank();
    if (leader.results.length % DROPPING.everyRounds > 0) continue;
    trials.entries = trials.entries.filter((entry) => mayCatchUp(entry, leader));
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
 * @param {Coach} coach @param {import('./view.js').View} view
 * @param {KnownWins} promised Keep it for the whole game. It gains each win that a choice promises.
 * @returns {Choice | null} Following its choices never repeats a position.
 */
export function choose(coach, view, promised, budget = USUAL_BUDGET) {
  const { solver } = coach;
  const position = inFixedOrder(imagine(solver.rules, view));
  const [{ key }, isAllKnown] = [position, view.unseen.length === 0];
  const safe = { card: solver.rules.shared(SafeMoves).find(position), onto: HOME };
  if (isAllKnown && safe.card < 0 && !promised.has(key)) {
    promised.learn(position.copy(), winningMoves(solver, position) ?? []);
  }
  const winning = isAllKnown && promised.get(key);
  const move = winning || (safe.card >= 0 && safe);
  if (!move) return byTrials(coach, position, budget) ?? null;
  const isSafeMove = move.onto === HOME && isSafe(position, move.card);
  return { first: move, move, certainty: isSafeMove ? 'safe' : 'wins' };
}

/**
 * Follows its own choices until it has won or has none, and yields each move after making it.
 * @param {Coach} coach @param {Position} position It is played on. @param {number} [budget]
 */
export function* playFairly(coach, position, budget) {
  for (const promised = new KnownWins(); !position.isWon; ) {
    const choice = choose(coach, viewOf(position), promised, budget);
    if (!choice) return;
    playInPlace(position, choice.first);
    yield choice.first;
  }
}
