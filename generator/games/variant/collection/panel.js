// The switch between Winnable and Random, in a part of the table that no pile reaches.

import { TEXT } from '../text.js';
import { preferKind, preferredKind } from './choice.js';

/** @typedef {import('../../../engine.js').Layout} Layout */

export const PANEL_HTML = `<div class="kind-panel">
<div role="group" aria-label="${TEXT.nextDeal}">
<button type="button" data-kind="winnable">${TEXT.winnable}</button>
<button type="button" data-kind="random">${TEXT.random}</button>
</div><p id="deal-kind"></p></div>`;

const FOUNDATIONS = 4;
const LEAST_WIDTH = 3;

/**
 * @param {Layout} layout The rules module's own, which this changes.
 * @param {import('../../../engine.js').Orientation} orient
 * @param {import('../snapshots.js').Table} game
 * @returns {Layout}
 */
export function withPanel(layout, orient, { foundations, tableau }) {
  const id = 'deal-choice';
  if (orient === 'landscape') {
    const { x } = layout.piles[foundations[0].id];
    foundations.forEach((pile, i) => {
      layout.piles[pile.id] = { x: x + (i % 2), y: Math.floor(i / 2) };
    });
    return { ...layout, w: layout.w + 1, extras: [{ id, x, y: 2.05, w: 2 }] };
  }
  const spare = tableau.length - FOUNDATIONS;
  if (spare >= LEAST_WIDTH) return { ...layout, extras: [{ id, x: 0, y: 0, w: spare }] };
  for (const spot of Object.values(layout.piles)) spot.y += 0.8;
  return { ...layout, h: layout.h + 0.8, extras: [{ id, x: 0, y: 0, w: layout.w }] };
}

/** @param {HTMLElement} panel @param {import('../../../engine.js').Game} game @param {string} kindText */
export function showPanel(panel, game, kindText) {
  const { id } = game.meta;
  const line = panel.querySelector('p');
  if (!line || line.textContent) return;
  line.textContent = kindText;
  const buttons = [...panel.querySelectorAll('button')];
  const showChoice = () => {
    for (const button of buttons) {
      button.setAttribute('aria-pressed', String(button.dataset.kind === preferredKind(id)));
    }
  };
  for (const button of buttons) {
    button.addEventListener('click', () => {
      preferKind(id, button.dataset.kind ?? '');
      showChoice();
      game.emit('message', preferredKind(id) === 'random' ? TEXT.nextRandom : TEXT.nextWinnable);
    });
  }
  showChoice();
}
