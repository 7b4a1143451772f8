// Hints, fair play, grades and review.

import { nextToCollect } from '../runtime/advice/collect.js';
import { finish } from '../runtime/advice/dealing.js';
import { isEndlessDeal } from '../runtime/advice/fair/endless-deals.js';
import { fairHint } from '../runtime/advice/fair/hint.js';
import * as fair from '../runtime/advice/fair/player.js';
import { viewOf } from '../runtime/advice/fair/view.js';
import { gradeOf, isOfKind } from '../runtime/advice/grades.js';
import { KnownWins } from '../runtime/advice/known-wins.js';
import { towardsNearestWin } from '../runtime/advice/nearest-win.js';
import * as reviewing from '../runtime/advice/review.js';
import { isLegal } from '../runtime/rules/moves.js';
import { DEAL } from '../runtime/rules/places.js';
import { decodeMove, encodeLine, openCoach } from './positions.js';
import { standaloneWinningMove } from './standalone-win.js';

/** @typedef {import('./positions.js').Trained} Subject */

const HINT_NODES = { present: 1000000, option: 20000 };

/**
 * It promises a win only if its own later hints will bring one.
 * @param {import('../runtime/advice/coach.js').Coach} coach
 * @param {import('../runtime/rules/position.js').Position} position
 */
function standaloneFairHint(coach, position) {
  const [view, promised] = [viewOf(position), new KnownWins()];
  const move = view.unseen.length === 0 && standaloneWinningMove(coach.solver, position);
  if (move) promised.set(position.key, move);
  const found = fairHint(coach, view, promised);
  return found?.reason.key === 'whyWins' && !move ? { ...found, reason: undefined } : found;
}

/** @param {Subject & {isFair: boolean}} given */
export async function hint(given) {
  const { position, solver, coach } = await openCoach(given);
  if (given.isFair) {
    const { move, reason } = standaloneFairHint(coach, position) ?? {};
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
  const { position, coach } = await openCoach(given);
  const line = [...fair.playFairly(coach, position.copy(), given.budget ?? undefined)];
  return { line: encodeLine(position, line) };
}

/** @param {Subject & {number: number, nodes: number}} given */
export const grade = async (given) => ({
  grade: finish(gradeOf((await openCoach(given)).coach, given.number, given.nodes)),
});

/** @param {Subject & {kind: import('../runtime/advice/dealing.js').Sought, nodes: number}} given */
export async function sort(given) {
  const { solver, coach } = await openCoach(given);
  const isWinnable = solver.search(given.board).run(given.nodes) === 'won';
  return { isWinnable, isOfKind: isWinnable && finish(isOfKind(coach, given.kind, given.board)) };
}

/**
 * The columns in `win` and `better` are the player's, who may have chosen among empty ones.
 * @param {Subject & {line: [number, number][], boards: Subject['board'][]}} given
 */
export async function review(given) {
  const { solver, coach } = await openCoach(given);
  const at = (/** @type {number} */ count) => solver.rules.positionOf(given.boards[count]);
  const line = given.line.map((move, count) => decodeMove(at(count), move));
  const { judgement, win, ...found } = finish(reviewing.review(coach, given.board, line));
  /** @param {typeof line} moves */
  const encode = (moves) => encodeLine(at(Math.max(0, found.lastWinnable)), moves);
  const saving = encode(judgement ? [judgement.better ?? judgement.lucky] : []);
  return { ...found, cause: judgement?.cause ?? null, saving, win: encode(win) };
}
