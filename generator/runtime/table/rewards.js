// A small flourish for a card that goes home or turns, and for a column that is cleared.

import { MOVE_MS, sidesOf } from '../host/renderer.js';
import { arrivalsSince, turnedSince } from './changes.js';
import { create, isMotionReduced, placeAt } from './elements.js';

/** @typedef {import('./geometry.js').Geometry} Geometry */

/** @param {Geometry} geometry @param {import('../../engine.js').Pile} pile @param {string} name */
function ripple(geometry, pile, name) {
  const ring = geometry.table.appendChild(create('div', { class: `reward ${name}` }));
  placeAt(ring, geometry.boxOf(pile));
  const frames = { opacity: [1, 0.8, 0], scale: [1, 1.2, 1.35] };
  const timing = { delay: MOVE_MS * 0.8, duration: 480, easing: 'ease-out' };
  ring.animate(frames, timing).onfinish = () => ring.remove();
}

/** @param {Geometry} geometry @param {import('../../engine.js').Snapshot} before The last move. */
export function showRewards(geometry, before) {
  const { game } = geometry;
  if (isMotionReduced()) return;
  for (const { pile } of arrivalsSince(game, before)) {
    if (pile.kind === 'foundation' || pile.kind === 'done') ripple(geometry, pile, 'is-home');
  }
  for (const card of turnedSince(game, before)) {
    const pile = game.pileOf(card);
    const { face } = sidesOf(geometry.elementOf(pile, pile.cards.indexOf(card)));
    face?.animate({ scale: ['0 1.08', '1 1.08', '1 1'] }, { duration: 340, easing: 'ease-out' });
  }
  for (const [index, pile] of game.piles.entries()) {
    const isCleared = pile.kind === 'tableau' && pile.empty && before.p[index].length > 0;
    if (isCleared) ripple(geometry, pile, 'is-cleared');
  }
}
