// Where a card can go, and which of those places a drop means.

import { DROP_SHARE } from '../host/renderer.js';
import { contains, overlapOf } from './geometry.js';

/** @typedef {import('../../engine.js').Pile} Pile */

/** @param {import('../../engine.js').Game} game */
const dealsOnColumns = ({ piles }) =>
  piles.some(({ kind, top }) => kind === 'stock' && top) &&
  !piles.some(({ kind }) => kind === 'waste');

/**
 * The piles that a card can usefully go to. Of several empty piles of a kind only the first counts,
 * and none if the move empties a pile of that kind. All empty columns count while a
 * stock can still deal on them.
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
 * The legal pile that a drop overlaps most, or else any pile that it overlaps, or null. A card
 * dropped on any foundation goes to the one that takes it.
 * @param {import('./geometry.js').Geometry} geometry
 * @param {Pile} from @param {number} idx
 * @param {import('./geometry.js').Box} card Where the dragged card was let go.
 * @param {import('./geometry.js').Point} finger
 */
export function dropTarget(geometry, from, idx, card, finger) {
  const { game } = geometry;
  const shareOf = (/** @type {Pile} */ pile) =>
    overlapOf(card, geometry.dropZoneOf(pile)) / (card.width * card.height);
  const touched = game.piles
    .filter((pile) => shareOf(pile) > DROP_SHARE || contains(geometry.dropZoneOf(pile), finger))
    .sort((a, b) => shareOf(b) - shareOf(a));
  if (shareOf(from) > 0.5 && contains(geometry.dropZoneOf(from), finger)) return from;
  const foundations = touched[0]?.kind === 'foundation' ? geometry.inOrder('foundation') : [];
  const isLegal = (/** @type {Pile} */ to) => to !== from && game.canDrop(from, idx, to);
  return [...touched, ...foundations].find(isLegal) ?? touched[0] ?? null;
}
