// Where a card can go, and which of those places a drop means.

import { holds, overlapOf } from './geometry.js';

/** @typedef {import('../../engine.js').Pile} Pile */

/** The share of a card that must lie over a pile, as for the host. */
const LEAST_SHARE = 0.12;

/** @param {import('../../engine.js').Game} game */
const dealsOnColumns = ({ piles }) =>
  piles.some(({ kind, top }) => kind === 'stock' && top) &&
  !piles.some(({ kind }) => kind === 'waste');

/**
 * The places that differ. Unless a stock will deal on them, one empty pile stands for all of its
 * kind, and a whole column gains nothing from moving to an empty one.
 * @param {import('../../engine.js').Game} game @param {Pile} from @param {number} idx
 */
export function destinations(game, from, idx) {
  if (!game.canPick(from, idx)) return [];
  const legal = game.piles.filter((to) => to !== from && game.canDrop(from, idx, to));
  return legal.filter((to) => {
    if (!to.empty || (to.kind === 'tableau' && dealsOnColumns(game))) return true;
    const isFirst = legal.find((other) => other.empty && other.kind === to.kind) === to;
    return isFirst && !(to.kind === from.kind && idx === 0);
  });
}

/**
 * The legal pile that a drop touches most, else the pile that it was aimed at, else null. A card
 * dropped on any foundation finds its own.
 * @param {import('./geometry.js').Geometry} geometry
 * @param {Pile} from @param {number} idx
 * @param {import('./geometry.js').Box} card Where the block's lowest card was let go.
 * @param {import('./geometry.js').Point} finger
 */
export function dropTarget(geometry, from, idx, card, finger) {
  const { game } = geometry;
  const shareOf = (/** @type {Pile} */ pile) =>
    overlapOf(card, geometry.laneOf(pile)) / (card.width * card.height);
  const touched = game.piles
    .filter((pile) => shareOf(pile) > LEAST_SHARE || holds(geometry.laneOf(pile), finger))
    .sort((a, b) => shareOf(b) - shareOf(a));
  if (shareOf(from) > 0.5 && holds(geometry.laneOf(from), finger)) return from;
  const foundations = touched[0]?.kind === 'foundation' ? geometry.inOrder('foundation') : [];
  const isLegal = (/** @type {Pile} */ to) => to !== from && game.canDrop(from, idx, to);
  return [...touched, ...foundations].find(isLegal) ?? touched[0] ?? null;
}
