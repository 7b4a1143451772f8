// The switch between Winnable and Random, in a part of the table that no pile reaches.

import { say } from '../phrases.js';
import { loadStyles } from '../table/elements.js';
import { preferKind, preferredKind } from './choice.js';

/** @typedef {import('../../../engine.js').Layout} Layout */

export const PANEL_HTML = `<div class="kind-panel" hidden><p id="deal-kind"></p>
<div role="group" aria-labelledby="next-deal"><span id="next-deal">${say('nextDeal')}</span>
<button type="button" data-kind="winnable">${say('winnable')}</button>
<button type="button" data-kind="random">${say('random')}</button>
</div></div>`;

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
  if (spare >= LEAST_WIDTH) {
    // Its text does not shrink with the cards, which are small where there are many columns.
    for (const pile of spare > LEAST_WIDTH ? tableau : []) layout.piles[pile.id].y += 0.2;
    return { ...layout, extras: [{ id, x: 0, y: 0, w: spare }] };
  }
  for (const spot of Object.values(layout.piles)) spot.y += 0.9;
  return { ...layout, h: layout.h + 0.9, extras: [{ id, x: 0, y: 0, w: layout.w }] };
}

/**
 * The choice is read again on each redraw, as restoring a backup may have changed it.
 * @param {HTMLElement} panel @param {import('../../../engine.js').Game} game @param {string} kindText
 */
export function showPanel(panel, game, kindText) {
  const { id } = game.meta;
  const buttons = [...panel.querySelectorAll('button')];
  const showChoice = () => {
    for (const button of buttons) {
      button.setAttribute('aria-pressed', String(button.dataset.kind === preferredKind(id)));
    }
  };
  showChoice();
  const line = panel.querySelector('p');
  if (!line || line.textContent) return;
  line.textContent = kindText;
  loadStyles().then(() => line.parentElement?.removeAttribute('hidden'));
  for (const button of buttons) {
    button.addEventListener('click', () => {
      preferKind(id, button.dataset.kind ?? '');
      showChoice();
      game.emit('message', say(preferredKind(id) === 'random' ? 'nextRandom' : 'nextWinnable'));
    });
  }
}
