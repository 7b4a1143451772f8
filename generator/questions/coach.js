// Hints, fair play, grades and review.

import { nextToCollect } from '../runtime/advice/collect.js';
import { finish } from '../runtime/advice/dealing.js';
import { isEndlessDeal } from '../runtime/advice/fair/endless-deals.js';
import { fairHint } from '../runtime/advice/fair/hint.js';
import { choose } from '../runtime/advice/fair/player.js';
import { viewOf } from '../runtime/advice/fair/view.js';
import { gradeOf } from '../runtime/advice/grades.js';
import { KnownWins } from '../runtime/advice/known-wins.js';
import { towardsNearestWin } from '../runtime/advice/nearest-win.js';
import * as reviewing from '../runtime/advice/review.js';
import { isLegal, playInPlace } from '../runtime/rules/moves.js';
import { DEAL } from '../runtime/rules/places.js';
import { decodeMove, encodeLine, open } from './positions.js';
import { standaloneWinningMove } from './standalone-win.js';

/** @typedef {import('./positions.js').Subject} Subject */
/** @typedef {import('../runtime/rules/moves.js').Move} Move */

const HINT_NODES = { present: 1000000, option: 20000 };

/**
 * It promises a win only if its own later hints will bring one.
 * @param {import('../runtime/solver/solver.js').Solver} solver
 * @param {import('../runtime/rules/position.js').Position} position
 */
function standaloneFairHint(solver, position) {
  const [view, promised] = [viewOf(position), new KnownWins()];
  const move = view.unseen.length === 0 && standaloneWinningMove(solver, position);
  if (move) promised.set(position.key, move);
  const found = fairHint(solver, view, promised);
  return found?.reason.key === 'whyWins' && !move ? { ...found, reason: undefined } : found;
}

/** @param {Subject & {isFair: boolean}} given */
export async function hint(given) {
  const { position, solver } = await open(given);
  if (given.isFair) {
    const { move, reason } = standaloneFairHint(solver, position) ?? {};
    return { line: encodeLine(position, move ? [move] : []), reason };
  }
  const win = finish(reviewing.winFrom(solver, position, HINT_NODES.present));
  if (!Array.isArray(win)) return { line: [], verdict: win };
  // Each call stands alone, and first moves of different wins could undo each other for ever.
  const move = nextToCollect(position) ?? towardsNearestWin(solver, position, HINT_NODES.option);
  const canCircle = isLegal(position, DEAL) && isEndlessDeal({ position, move: DEAL });
  return { line: encodeLine(position, [move ?? (canCircle ? DEAL : win[0])]), verdict: 'won' };
}

/** @param {Subject & {budget: number | null}} given */
export async function playFairly(given) {
  const { position, solver } = await open(given);
  const [line, promised] = [/** @type {Move[]} */ ([]), new KnownWins()];
  while (!position.isWon) {
    const choice = choose(solver, viewOf(position), promised, given.budget ?? undefined);
    if (!choice) break;
    line.push(choice.first);
    playInPlace(position, choice.first);
  }
  return { line: encodeLine(solver.rules.positionOf(given.board), line) };
}

/** @param {Subject & {number: number, nodes: number}} given */
export const grade = async (given) => ({
  grade: finish(gradeOf((await open(given)).solver, given.number, given.nodes)),
});

/**
 * The columns in `win` and `better` are the player's, who may have chosen among empty ones.
 * @param {Subject & {line: [number, number][], boards: Subject['board'][]}} given
 */
export async function review(given) {
  const { solver } = await open(given);
  const at = (/** @type {number} */ count) => solver.rules.positionOf(given.boards[count]);
  const line = given.line.map((move, count) => decodeMove(at(count), move));
  const { judgement, win, ...found } = finish(reviewing.review(solver, given.board, line));
  /** @param {typeof line} moves */
  const encode = (moves) => encodeLine(at(Math.max(0, found.lastWinnable)), moves);
  const better = encode(judgement?.better ? [judgement.better] : []);
  return { ...found, cause: judgement?.cause ?? null, better, win: encode(win) };
}
