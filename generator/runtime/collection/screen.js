// Adds our panel and controls to the collection's game screen, for as long as our game is on it.

import { deadEndLabel, hideToast, isDeadEndShowing } from '../host/game-screen.js';
import { tableOf } from '../host/renderer.js';
import { attachTable } from '../table/attach.js';
import { loadStyles } from '../table/elements.js';
import { choicesOf } from './choices.js';
import { fillPanel } from './panel.js';

/** @typedef {import('../session/session.js').SessionGame} SessionGame */

loadStyles();

/**
 * @param {SessionGame} game @param {HTMLElement} panel The renderer's empty element for our panel.
 * @param {import('../session/session.js').GameClass} RulesGame
 */
export function showGame(game, panel, RulesGame) {
  const table = tableOf(panel);
  const { signal, overlay } = attachTable(table, game, game.session);
  const refresh = fillPanel(game, panel, overlay, RulesGame);
  adaptBars(table, game, signal);
  game.session.thinkAhead(signal, () => choicesOf(game.meta.id));
  return { panel, refresh };
}

/**
 * Keeps the toast off the cards and ends it with the next move, and has the dead-end bar say which
 * kind of dead end this is.
 * @param {HTMLElement} table @param {SessionGame} game
 * @param {AbortSignal} signal When it aborts, the toast and the bar are as the app had them.
 */
function adaptBars(table, game, signal) {
  const moveToast = (/** @type {boolean} */ isMoved) =>
    document.documentElement.classList.toggle('toast-on-top', isMoved);
  const label = deadEndLabel();
  const hostText = label?.textContent ?? '';
  let ourText = '';
  const explain = () => {
    if (signal.aborted || !label || !isDeadEndShowing()) return;
    ourText = game.session.deadEndText;
    label.textContent = ourText;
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
    hideToast(message);
    queueMicrotask(explain);
  });
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    moveToast(false);
    if (label?.textContent === ourText) label.textContent = hostText;
  });
}
