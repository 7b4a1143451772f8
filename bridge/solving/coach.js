// Hints, fair play, grades and review.

import { nextToCollect } from '../../generator/runtime/advice/collect.js';
import { finish } from '../../generator/runtime/advice/dealing.js';
import { fairHint } from '../../generator/runtime/advice/fair/hint.js';
import { bySolver, choose } from '../../generator/runtime/advice/fair/player.js';
import { viewOf } from '../../generator/runtime/advice/fair/view.js';
import { gradeOf } from '../../generator/runtime/advice/grades.js';
import * as reviewing from '../../generator/runtime/advice/review.js';
import { isLegal, playInPlace } from '../../generator/runtime/rules/moves.js';
import { DEAL } from '../../generator/runtime/rules/wider/places.js';
import { decodeLine, encodeLine, positionOf, solverOf } from './positions.js';

/** @typedef {import('./positions.js').Subject} Subject */

const HINT_NODES = { present: 1000000, option: 20000 };

/** @param {Subject & {isFair: boolean}} given */
export function hint(given) {
  const [position, solver] = [positionOf(given), solverOf(given)];
  if (given.isFair) {
    const found = fairHint(solver, viewOf(given.board));
    return { line: encodeLine(position, found ? [found.move] : []), reason: found?.reason };
  }
  const win = finish(reviewing.winFrom(solver, position, HINT_NODES.present));
  if (!Array.isArray(win)) return { line: [], verdict: win };
  // Each call stands alone, and first moves of different wins could undo each other for ever.
  const move = nextToCollect(position) ?? bySolver(solver, position, HINT_NODES.option)?.first;
  const canCircle = given.rules.passes === 'unlimited' && isLegal(position, DEAL);
  return { line: encodeLine(position, [move ?? (canCircle ? DEAL : win[0])]), verdict: 'won' };
}

/** @param {Subject & {budget: number | null}} given */
export function playFairly(given) {
  const [position, solver] = [positionOf(given), solverOf(given)];
  const line = [];
  while (!position.isWon) {
    const choice = choose(solver, viewOf(position.board), given.budget ?? undefined);
    if (!choice) break;
    line.push(choice.first);
    playInPlace(position, choice.first);
  }
  return { line: encodeLine(positionOf(given), line) };
}

/** @param {Subject & {number: number, nodes: number}} given */
export const grade = (given) => ({
  grade: finish(gradeOf(solverOf(given), given.number, given.nodes)),
});

/**
 * The columns in `win` and `better` are the player's, who may have chosen among empty ones.
 * @param {Subject & {line: [number, number][], boards: Subject['board'][]}} given
 */
export function review(given) {
  const at = (/** @type {number} */ count) => positionOf({ ...given, board: given.boards[count] });
  const line = given.line.flatMap((move, count) => decodeLine(at(count), [move]));
  const { judgement, win, ...found } = finish(reviewing.review(solverOf(given), given.board, line));
  /** @param {typeof line} moves */
  const encode = (moves) => encodeLine(at(Math.max(0, found.lastWinnable)), moves);
  const better = encode(judgement?.better ? [judgement.better] : []);
  return { ...found, cause: judgement?.cause ?? null, better, win: encode(win) };
}
