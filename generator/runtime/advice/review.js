// Where a game was lost, and whether the player could have known.

import { isLegal, play } from '../rules/moves.js';
import { shorten } from '../solver/shorten.js';
import { reasonFor } from './fair/hint.js';
import { kindOf, optionsAt } from './fair/options.js';
import { choose } from './fair/player.js';
import { Trials } from './fair/trials.js';
import { imagine, viewOf } from './fair/view.js';
import { whyLost } from './knot.js';
import { KnownWins } from './known-wins.js';
import { towardsNearestWin } from './nearest-win.js';

/** @typedef {import('../rules/position.js').Position} Position */
/** @typedef {import('../rules/moves.js').Move} Move */
/** @typedef {import('../solver/solver.js').Solver} Solver */
/** @typedef {import('./coach.js').Coach} Coach */
/** @typedef {import('./findings.js').Judgement} Judgement */
/** @typedef {import('./findings.js').Review} Review */

/** A quick pass comes first, as an easy verdict may settle a hard position too. */
const NODES_PER_PASS = [5000, 200000];
/** Each pass gives up after this many positions that it could not decide. */
const MOST_UNDECIDED = 4;
const SHUFFLES = 300;
const MOST_RIVALS = 8;
/** A clearly better move leads by this share of the shuffles, and by this many standard errors. */
const CLEAR = { share: 0.1, errors: 3 };

/**
 * @param {Solver} solver @param {Position} position @param {number} nodes
 * @returns {Generator<void, Move[] | 'lost' | 'unknown'>}
 */
export function* winFrom(solver, position, nodes = NODES_PER_PASS[1]) {
  const search = solver.search(position.board);
  const verdict = yield* search.inSlices(nodes);
  return verdict === 'won' ? shorten(position, search.line) : verdict;
}

/**
 * The options that do clearly better than the move, in the same shuffles of the unseen cards.
 * @param {Coach} coach @param {import('./fair/view.js').View} view @param {Move} move
 * @returns {Generator<void, number[]>} Their indices in `optionsAt`, the best first.
 */
function* clearlyBetter(coach, view, move) {
  const { solver } = coach;
  const position = imagine(solver.rules, view);
  const trials = new Trials(coach, [
    { position, move },
    ...optionsAt(position).map(({ fixed }) => fixed),
  ]);
  const [played, ...others] = trials.entries;
  const rivals = others.sort((a, b) => b.score - a.score).slice(0, MOST_RIVALS);
  trials.entries = [played, ...rivals];
  for (let round = 0; round < SHUFFLES; round++) {
    trials.playRound((playout) => Number(playout.wins(solver)));
    yield;
  }
  const clear = rivals.filter(({ total, results }) => {
    const differences = results.filter((result, i) => result !== played.results[i]).length;
    const lead = total - played.total;
    return lead >= CLEAR.share * SHUFFLES && lead ** 2 >= CLEAR.errors ** 2 * differences;
  });
  return clear.sort((a, b) => b.total - a.total).map(({ index }) => index - 1);
}

/**
 * Whether the option keeps the win, and if so whether it only postpones the losing move.
 * @param {Solver} solver @param {import('./fair/options.js').Option} option @param {Move} losing
 * @returns {Generator<void, 'saves' | 'putsOff' | 'lost' | 'unknown'>}
 */
function* effectOf(solver, option, losing, nodes = NODES_PER_PASS[1]) {
  const after = play(option.position, option.move);
  const outcome = yield* winFrom(solver, after, nodes);
  if (!Array.isArray(outcome)) return outcome;
  const putsOff =
    isLegal(after, losing) && (yield* winFrom(solver, play(after, losing), nodes)) === 'lost';
  return putsOff ? 'putsOff' : 'saves';
}

/**
 * A move is no mistake if it is the fair hint, or if what fair play prefers would have lost as well.
 * @param {Coach} coach @param {Position} position @param {Move} move It lost the game.
 * @param {Move[]} win @returns {Generator<void, Judgement>}
 */
function* judge(coach, position, move, win) {
  const [{ solver }, view] = [coach, viewOf(position)];
  if (view.unseen.length === 0) {
    const better = towardsNearestWin(solver, position) ?? win[0];
    return { cause: 'mistake', better, reason: { key: 'whyWins' } };
  }
  const options = optionsAt(position).map(({ nearest }) => nearest);
  let [better, isSure] = [/** @type {typeof options[0] | null} */ (null), true];
  const hinted = choose(coach, view, new KnownWins());
  const isHinted = hinted && kindOf(hinted.first) === kindOf(move);
  for (const index of isHinted ? [] : yield* clearlyBetter(coach, view, move)) {
    const effect = yield* effectOf(solver, options[index], move);
    isSure &&= effect !== 'unknown';
    // A move that only postpones the same mistake is shown as a last resort.
    if (effect === 'saves' || (effect === 'putsOff' && !better)) better = options[index];
    if (effect === 'saves') break;
  }
  if (better)
    return { cause: 'mistake', better: better.first, reason: reasonFor(position, better) };
  const cause = isSure ? 'luck' : 'unknown';
  for (const option of options) {
    const effect = yield* effectOf(solver, option, move, NODES_PER_PASS[0]);
    if (effect === 'saves') return { cause, better: null, lucky: option.first };
  }
  return { cause, better: null, lucky: win[0] };
}

/**
 * A win holds for every earlier position and a loss for every later one, so it bisects.
 * @param {Coach} coach @param {import('../rules/types.js').Board} start
 * @param {Move[]} line Legal moves. @returns {Generator<void, Review>}
 */
export function* review(coach, start, line, passes = NODES_PER_PASS) {
  const { solver } = coach;
  const positions = [solver.rules.positionOf(start)];
  for (const [count, move] of line.entries()) positions.push(play(positions[count], move));
  /** @type {Review} */
  const found = {
    lastWinnable: -1,
    firstLost: positions.length,
    win: [],
    judgement: null,
    why: null,
  };
  for (const nodes of passes) {
    /** @type {number[]} */
    const undecided = [];
    while (undecided.length < MOST_UNDECIDED) {
      const open = [...positions.keys()].filter(
        (at) => at > found.lastWinnable && at < found.firstLost && !undecided.includes(at),
      );
      if (open.length === 0) break;
      const at = open.includes(line.length) ? line.length : open[open.length >> 1];
      const outcome = yield* winFrom(solver, positions[at], nodes);
      if (outcome === 'unknown') undecided.push(at);
      else if (outcome === 'lost') found.firstLost = at;
      else [found.lastWinnable, found.win] = [at, outcome];
    }
  }
  const last = found.lastWinnable;
  if (found.firstLost === last + 1 && line[last]) {
    found.judgement = yield* judge(coach, positions[last], line[last], found.win);
  }
  const lost = positions[found.firstLost];
  const why = lost && whyLost(lost);
  // While the deal can be won, the player may try again, and must not learn a face-down card.
  const isInSight = !why?.lying.some(({ card, on }) =>
    [card, ...on].some((it) => lost.isHidden[it]),
  );
  if (why && (isInSight || found.firstLost === 0)) found.why = why;
  return found;
}
