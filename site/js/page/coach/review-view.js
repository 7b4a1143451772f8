// The review's own title bar, chart and buttons, which take the place of the page's.

import { create } from '../../../../generator/runtime/table/elements.js';
import { byId } from '../dom.js';
import { pageText } from '../words.js';

/** Each button's id, text and sign. */
const BUTTONS = [
  ['back', 'stepBack', '‹'],
  ['next', 'stepOn', '›'],
  ['key', 'keyMove', '!'],
  ['play', 'playFromHere', ''],
  ['show', 'showMe', ''],
  ['share', 'shareShort', ''],
];

/** @param {AbortSignal} signal Puts the page's own back. */
export function showReviewView(signal) {
  const close = create('button', { id: 'review-close', 'aria-label': pageText('close') }, '×');
  const slider = create('input', {
    id: 'review-slider',
    type: 'range',
    'aria-label': pageText('movesMade'),
  });
  const buttons = BUTTONS.map(([id, key, sign]) =>
    create(
      'button',
      { id: `review-${id}` },
      create('b', { 'aria-hidden': 'true' }, sign),
      create('span', {}, pageText(key)),
    ),
  );
  const parts = [
    create(
      'header',
      { id: 'review-head' },
      create('p', { id: 'review-text', role: 'status' }),
      close,
    ),
    create(
      'nav',
      { id: 'review-controls', class: 'controls', 'aria-label': pageText('review') },
      ...buttons,
    ),
  ];
  const strip = create(
    'div',
    { id: 'review-strip' },
    create('div', { id: 'review-chart' }),
    slider,
    create('span', { id: 'review-count' }),
  );
  byId('page').append(...parts);
  byId('board').append(strip);
  byId('page').classList.add('is-reviewing');
  signal.addEventListener('abort', () => {
    for (const part of [...parts, strip]) part.remove();
    byId('page').classList.remove('is-reviewing');
  });
  return slider;
}

/** @typedef {Omit<import('../../../../generator/runtime/advice/review.js').Review, 'win' | 'why'>} Review */

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {import('../../../../generator/runtime/rules/position.js').Board} board What is left to do. */
const workIn = ({ faceDown, ...piles }) =>
  Object.values(piles).flat(2).length + 2 * faceDown.reduce((sum, count) => sum + count);

/**
 * The cards turned or sent home after each move, over the verdict there.
 * @param {import('../../../../generator/runtime/rules/position.js').Board[]} boards @param {Review} [found]
 */
export function drawChart(boards, found) {
  const [width, work] = [Math.max(1, boards.length - 1), boards.map(workIn)];
  const [least, most] = [Math.min(...work), Math.max(...work)];
  const chart = shape('svg', {
    viewBox: `0 0 ${width} 10`,
    preserveAspectRatio: 'none',
    'aria-hidden': 'true',
  });
  /** @param {string} name @param {number} from @param {number} to */
  const band = (name, from, to) =>
    shape('rect', { class: name, x: from, width: Math.max(0, to - from), height: 10 });
  if (found) {
    const { lastWinnable, firstLost, judgement } = found;
    chart.append(
      band('winnable', 0, lastWinnable),
      band('lost', judgement ? lastWinnable : firstLost, width),
    );
    if (judgement) chart.append(shape('path', { class: 'key-move', d: `M${lastWinnable} 0v10` }));
  }
  const points = work.map((left, at) => `${at},${1 + (8 * (left - least)) / (most - least || 1)}`);
  chart.append(shape('polyline', { points: points.join(' ') }));
  return chart;
}
