// The review's chart: the cards turned or sent home after each move, over the verdict there.

import { create, createShape } from '../../../../generator/runtime/table/elements.js';
import { pageText } from '../words.js';

/** @typedef {import('../../../../generator/runtime/rules/position.js').Board} Board */
/**
 * @typedef {object} Course Positions are counted by the moves made.
 * @property {number} lastWinnable @property {number} firstLost
 * @property {number[]} marks Where the key moves are made, or where another line leaves the game.
 */

/** What is left to do. @param {Board} board */
const workIn = ({ columns, faceDown, piles = {} }) =>
  [columns, Object.values(piles)].flat(2).length + 2 * faceDown.reduce((sum, count) => sum + count);

export const legend = () =>
  create(
    'p',
    { id: 'review-legend' },
    ...Object.entries({
      progress: 'chartProgress',
      winnable: 'chartWinnable',
      lost: 'chartLost',
    }).map(([name, key]) => create('span', { class: name }, pageText(key))),
  );

/** @param {Board[]} boards @param {Course} course */
export function drawChart(boards, { lastWinnable, firstLost, marks }) {
  // Nothing that is done in a lost game is progress, so the line ends there.
  const [width, work] = [Math.max(1, boards.length - 1), boards.slice(0, firstLost).map(workIn)];
  const [least, most] = [Math.min(...work), Math.max(...work)];
  /** @param {string} name @param {number} from @param {number} to */
  const band = (name, from, to) =>
    createShape('rect', {
      class: name,
      x: Math.min(from, to),
      width: Math.max(0, to - from),
      height: 10,
    });
  const points = work.map((left, at) => `${at},${9 - (8 * (most - left)) / (most - least || 1)}`);
  return createShape(
    'svg',
    { viewBox: `0 0 ${width} 10`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    band('winnable', 0, lastWinnable),
    band('lost', firstLost === lastWinnable + 1 ? Math.max(0, lastWinnable) : firstLost, width),
    ...marks.map((at) => createShape('path', { class: 'key-move', d: `M${at} 0v10` })),
    createShape('polyline', { points: points.join(' ') }),
  );
}
