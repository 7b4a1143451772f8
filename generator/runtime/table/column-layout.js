// The size and place of the column view, which shows one column enlarged. A column that is too long
// for the table is cut into several strips, which stand side by side.

import { overlapOf } from './geometry.js';

/** @typedef {import('./geometry.js').Box} Box */

/** The sizes that table.css gives the parts of the view, in pixels. */
const SIZES = { frame: 4, title: 26, stripHead: 14, stripFoot: 4, gap: 5, label: 13 };
/** How many pixels of each card show. `least` is the smallest target that a finger can hit. */
const STEPS = { least: 24, leastOnTallTable: 30, most: 40 };
const TALL_TABLE_PX = 400;
const READABLE_WIDTH_PX = 36;

/** @param {number[]} heights @param {number} space @returns {number[][]} Each strip's card indices. */
function intoStrips(heights, space) {
  /** @type {number[][]} */
  const strips = [];
  let left = 0;
  heights.forEach((height, index) => {
    if (height > left) {
      strips.push([]);
      left = space;
    }
    strips[strips.length - 1].push(index);
    left -= height;
  });
  return strips;
}

/**
 * The fewest strips that hold the cards, with as much of each card showing as that allows.
 * @param {number[]} labels How many lines of text each card has under its name.
 * @param {{width: number, height: number, share: number, tableCardWidth: number}} table Its size, the
 *   share of its width that the view may take if the cards stay readable, and its cards' width.
 */
export function stripsFor(labels, { width, height, share, tableCardWidth }) {
  const space = height - 2 * SIZES.frame - SIZES.title - SIZES.stripHead - SIZES.stripFoot;
  const heightsAt = (/** @type {number} */ step) => labels.map((n) => step + n * SIZES.label);
  let step = height < TALL_TABLE_PX ? STEPS.least : STEPS.leastOnTallTable;
  const count = intoStrips(heightsAt(step), space).length;
  while (step < STEPS.most && intoStrips(heightsAt(step + 1), space).length === count) step++;
  const widthWithin = (/** @type {number} */ part) =>
    Math.floor((part * width - 2 * SIZES.frame + SIZES.gap) / count) - SIZES.gap;
  const cardWidth = Math.min(
    Math.max(2 * step, tableCardWidth),
    Math.max(READABLE_WIDTH_PX, widthWithin(share)),
    widthWithin(1),
  );
  return { strips: intoStrips(heightsAt(step), space), heights: heightsAt(step), step, cardWidth };
}

/**
 * The place within the table that covers least of `targets`, and lies nearest to `wanted`.
 * @param {Box} wanted @param {Box[]} targets
 * @param {number} width @param {number} height The table's size.
 */
export function bestPlace(wanted, targets, width, height) {
  /** @param {'x' | 'y'} axis @param {'width' | 'height'} side @param {number} limit */
  const along = (axis, side, limit) =>
    [
      wanted[axis],
      ...targets.flatMap((box) => [box[axis] - wanted[side] - 3, box[axis] + box[side] + 3]),
    ].map((start) => Math.max(0, Math.min(start, limit - wanted[side])));
  const places = along('x', 'width', width).flatMap((x) =>
    along('y', 'height', height).map((y) => ({ ...wanted, x, y })),
  );
  const cost = (/** @type {Box} */ place) =>
    targets.reduce((sum, box) => sum + overlapOf(place, box), 0) +
    Math.hypot(place.x - wanted.x, place.y - wanted.y);
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}
