// What there is to learn from a game that was won.

import { mulberry32, shuffle } from '../rules/deal.js';
import { play, playInPlace } from '../rules/moves.js';
import { shorten } from '../solver/shorten.js';
import { isShift } from './fair/options.js';
import { imagine, Redealer, viewOf } from './fair/view.js';
import { winFrom } from './review.js';

/** @typedef {import('../rules/moves.js').Move} Move */
/** @typedef {import('../rules/position.js').Position} Position */
/** @typedef {import('../solver/solver.js').Solver} Solver */

const SHUFFLES = 40;
const NODES = { shuffle: 150, shorter: 20000 };
/** A guess throws a win away in this share of the shuffles that had one, and in this many at least. */
const RISKY = { share: 0.15, count: 4 };

/**
 * Whether the move would often have lost, had the unseen cards lain otherwise.
 * @param {Solver} solver @param {Position} position @param {Move} move
 */
function isGuess(solver, position, move) {
  const view = viewOf(position);
  if (view.unseen.length === 0 || isShift(position, move)) return false;
  const [redealer, random] = [new Redealer(imagine(solver.rules, view)), mulberry32(1)];
  const verdictOf = (/** @type {Position} */ { board }) => solver.search(board).run(NODES.shuffle);
  let [kept, thrownAway] = [0, 0];
  for (let count = 0; count < SHUFFLES; count++) {
    const before = redealer.deal(position.copy(), shuffle(view.unseen, random));
    if (verdictOf(play(before, move)) !== 'lost') kept++;
    else if (verdictOf(before) === 'won') thrownAway++;
  }
  return thrownAway >= Math.max(RISKY.count, RISKY.share * (kept + thrownAway));
}

/**
 * @param {Solver} solver @param {import('../rules/types.js').Board} board @param {Move[]} line It wins.
 * @returns {Generator<void, import('./findings.js').WonGame>}
 */
export function* analyseWin(solver, board, line) {
  const start = solver.rules.positionOf(board);
  const [position, guesses] = [start.copy(), /** @type {number[]} */ ([])];
  for (const [at, move] of line.entries()) {
    if (isGuess(solver, position, move)) guesses.push(at);
    playInPlace(position, move);
    yield;
  }
  const [own, solved] = [shorten(start, line), yield* winFrom(solver, start, NODES.shorter)];
  const best = Array.isArray(solved) && solved.length < own.length ? solved : own;
  return { guesses, shorter: best.length < line.length ? best : null };
}
