// What the collection's game screen gains while our game is on it.

import { attachTable } from '../table/attach.js';
import { loadStyles } from '../table/elements.js';
import { choicesOf } from './game.js';
import { fillPanel } from './panel.js';

/** @typedef {import('../session/session.js').SessionGame} SessionGame */

loadStyles();

/** @param {SessionGame} game @param {HTMLElement} panel The game's, in the table. */
export function showGame(game, panel) {
  const table = /** @type {HTMLElement} */ (panel.parentElement);
  const { signal, overlay } = attachTable(table, game, game.session);
  const refresh = fillPanel(game, panel, overlay);
  adaptBars(table, game, signal);
  game.session.thinkAhead(signal, () => choicesOf(game.meta.id));
  return { panel, refresh };
}

/**
 * Keeps the toast off the cards and ends it with the next move, and has the dead-end bar say which
 * kind of dead end this is.
 * @param {HTMLElement} table @param {SessionGame} game
 * @param {AbortSignal} signal Puts everything back.
 */
function adaptBars(table, game, signal) {
  const moveToast = (/** @type {boolean} */ isMoved) =>
    document.documentElement.classList.toggle('toast-on-top', isMoved);
  const bar = document.querySelector('#deadend span');
  const hostText = bar?.textContent ?? '';
  let ourText = '';
  const explain = () => {
    if (signal.aborted || !bar || bar.closest('.hidden')) return;
    ourText = game.session.deadEndText;
    bar.textContent = ourText;
  };
  // The table has no size while the home screen shows, and shrinks when the bar appears.
  const sizes = new ResizeObserver(() => {
    moveToast(table.clientWidth > 0);
    explain();
  });
  sizes.observe(table);
  let message = '';
  game.on('message', (text) => {
    message = text;
  });
  game.on('change', () => {
    const toast = document.getElementById('toast');
    if (toast?.textContent === message) toast.classList.remove('show');
    queueMicrotask(explain);
  });
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    moveToast(false);
    if (bar?.textContent === ourText) bar.textContent = hostText;
  });
}
