// Lays the art of cards.svg over the renderer's plain cards. table.css says when it shows.

import { sidesOf } from '../host/renderer.js';
import { createShape } from './elements.js';

/** @type {Promise<void> | undefined} */
let loading;

async function loadArt() {
  const answer = await fetch(new URL('./cards.svg', import.meta.url));
  const art = new DOMParser().parseFromString(await answer.text(), 'image/svg+xml').documentElement;
  if (!art.querySelector('#yk-back')) throw new Error('The cards have no art');
  art.classList.add('card-art');
  document.body.append(art);
}

/** @param {string} name */
const picture = (name) =>
  createShape(
    'svg',
    { class: 'art', viewBox: '0 0 100 140' },
    createShape('use', { href: `#yk-${name}` }),
  );

/**
 * If the art does not come, the cards stay plain. So does any card that it has no picture for.
 * @param {import('./geometry.js').Geometry} geometry @param {AbortSignal} signal
 */
export async function drawFaces(geometry, signal) {
  loading ??= loadArt();
  await loading.catch(() => {});
  if (signal.aborted) return;
  for (const pile of geometry.game.piles) {
    for (const [idx, { suit, rank }] of pile.cards.entries()) {
      const element = geometry.elementOf(pile, idx);
      if (element.matches('.has-art') || !document.getElementById(`yk-${suit}${rank}`)) continue;
      const { face, back } = sidesOf(element);
      face?.prepend(picture(suit + rank));
      back?.prepend(picture('back'));
      element.classList.add('has-art');
    }
  }
}
