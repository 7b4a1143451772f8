// Runs long jobs in short turns, so that a new request can replace an old one between turns. It
// runs in the worker, or on the main thread if there is no worker.

import { Adviser } from '../advice/adviser.js';
import { Coach } from '../advice/coach.js';
import { dailyDeal } from '../advice/daily.js';
import { AHEAD, findWinnable } from '../advice/dealing.js';
import { fairHint } from '../advice/fair/hint.js';
import { viewOf } from '../advice/fair/view.js';
import { findOfKind, gradeOf } from '../advice/grades.js';
import { KnownWins } from '../advice/known-wins.js';
import { review, winFrom } from '../advice/review.js';
import { analyseWin } from '../advice/won-game.js';

/** @typedef {import('../rules/types.js').Board} Board */
/** @typedef {import('../advice/coach.js').Training} Training */
/** @typedef {ReturnType<typeof workOf>} Work */
/** @typedef {{name: keyof Work, id: number, given: any}} Request It replaces any of the same name. */
/** @typedef {{name?: keyof Work, id?: number, answer?: unknown, finding?: import('../advice/adviser.js').Finding}} Reply */

/** A quick pass comes first, so that one hard position does not hold up the rest. */
const NODES_PER_PASS = [20000, 500000];
const TURN_MS = 10;

/**
 * Solves the positions of the game so far, and sends each verdict as it is found.
 * @param {Adviser} adviser @param {import('../advice/adviser.js').Moment[]} history
 * @param {(reply: Reply) => void} send
 */
function* study(adviser, history, send) {
  for (const nodes of history.length > 0 ? NODES_PER_PASS : []) {
    for (const { finding } of adviser.study(history, nodes)) {
      if (finding) send({ finding });
      yield;
    }
  }
}

/**
 * @template T @param {number} seconds @param {Generator<void, T>} steps
 * @returns {Generator<void, T | 'outOfTime'>}
 */
function* within(seconds, steps) {
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; yield) {
    const step = steps.next();
    if (step.done) return step.value;
  }
  return 'outOfTime';
}

/**
 * The jobs that can be requested, with the most urgent first.
 * @param {Coach} coach @param {(reply: Reply) => void} send
 */
function workOf(coach, send) {
  const { solver } = coach;
  let adviser = new Adviser(solver);
  const promised = new KnownWins();
  return {
    /** @param {Board} board */
    *fairHint(board) {
      yield;
      return fairHint(coach, viewOf(solver.rules.positionOf(board)), promised);
    },
    /** @param {{date: string, seconds: number}} wanted */
    daily: ({ date, seconds }) => within(seconds, dailyDeal(solver, date)),
    /** @param {Board} board */
    win: (board) => winFrom(solver, solver.rules.positionOf(board)),
    /** @param {{board: Board, line: import('../rules/moves.js').Move[]}} game */
    review: ({ board, line }) => review(coach, board, line),
    /** @param {{board: Board, line: import('../rules/moves.js').Move[]}} game */
    wonGame: ({ board, line }) => analyseWin(solver, board, line),
    /** @param {number} number */
    grade: (number) => gradeOf(coach, number),
    /** @param {{grade: import('../advice/dealing.js').Sought, seed: number}} wanted */
    gradedDeal: ({ grade, seed }) => findOfKind(coach, grade, seed),
    /** @param {import('../advice/adviser.js').Moment[]} history If empty, all findings are dropped. */
    study(history) {
      if (history.length === 0) adviser = new Adviser(solver);
      return study(adviser, history, send);
    },
    /** @param {number} seed */
    deal: (seed) => findWinnable(solver, seed, AHEAD),
  };
}

/**
 * @param {import('../solver/solver.js').Solver} solver @param {Training} training
 * @param {(reply: Reply) => void} send @returns {(request: Request) => void}
 */
export function takeRequests(solver, training, send) {
  const work = workOf(new Coach(solver, training), send);
  /** @type {((Request & {steps: Generator}) | undefined)[]} */
  const jobs = [];
  let isTurnDue = false;

  const takeTurn = () => {
    isTurnDue = false;
    for (const end = performance.now() + TURN_MS; performance.now() < end; ) {
      const job = jobs.find(Boolean);
      if (!job) return;
      const { done, value } = job.steps.next();
      if (!done) continue;
      jobs[jobs.indexOf(job)] = undefined;
      send({ name: job.name, id: job.id, answer: value });
    }
    askForTurn();
  };
  const askForTurn = () => {
    if (!isTurnDue) setTimeout(takeTurn);
    isTurnDue = true;
  };

  return (request) => {
    const steps = work[request.name](/** @type {never} */ (request.given));
    jobs[Object.keys(work).indexOf(request.name)] = { ...request, steps };
    askForTurn();
  };
}

/**
 * Answers the worker's messages.
 * @param {import('../solver/solver.js').Solver} solver @param {Training} training
 */
export function serve(solver, training) {
  const take = takeRequests(solver, training, (reply) => postMessage(reply));
  addEventListener('message', ({ data }) => take(data));
}
