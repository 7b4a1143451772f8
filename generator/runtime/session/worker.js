// Thinks ahead off the main thread: about the game in play first, then about the next deal.

import { Adviser } from '../advice/adviser.js';
import { AHEAD, findWinnable } from '../advice/dealing.js';

/** @typedef {import('../advice/adviser.js').Moment} Moment */
/**
 * @typedef {object} Request
 * @property {boolean} [reset] Drops all work, and all that is known.
 * @property {Moment[]} [history] A game's positions to study, in place of any earlier ones.
 * @property {number} [seed] Where to start looking for a winnable deal.
 */

/** A quick pass comes first, so that one hard position does not hold up the rest. */
const NODES_PER_PASS = [20000, 500000];
const TURN_MS = 10;

/** @param {Adviser} adviser @param {Moment[]} history */
function* study(adviser, history) {
  for (const nodes of NODES_PER_PASS) {
    for (const { finding } of adviser.study(history, nodes)) {
      if (finding) postMessage({ finding });
      yield;
    }
  }
}

/** @param {import('../solver/solver.js').Solver} solver @param {number} seed */
function* prepareDeal(solver, seed) {
  postMessage({ deal: yield* findWinnable(solver, seed, AHEAD) });
}

/** @param {import('../solver/solver.js').Solver} solver Answers the worker's messages with it. */
export function serve(solver) {
  let adviser = new Adviser(solver);
  /** @type {(Generator | undefined)[]} The most urgent first. */
  let jobs = [];
  let isTurnDue = false;

  /** Work goes in short turns, between which a new request can replace it. */
  const takeTurn = () => {
    for (const end = performance.now() + TURN_MS; jobs.some(Boolean) && performance.now() < end; ) {
      const first = jobs.findIndex(Boolean);
      if (jobs[first]?.next().done) jobs[first] = undefined;
    }
    isTurnDue = jobs.some(Boolean);
    if (isTurnDue) setTimeout(takeTurn);
  };

  addEventListener('message', (/** @type {MessageEvent<Request>} */ { data }) => {
    if (data.reset) [adviser, jobs] = [new Adviser(solver), []];
    if (data.history) jobs[0] = study(adviser, data.history);
    if (data.seed) jobs[1] = prepareDeal(solver, data.seed);
    if (!isTurnDue) setTimeout(takeTurn);
    isTurnDue = true;
  });
}
