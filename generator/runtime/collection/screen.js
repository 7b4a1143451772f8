// What the collection's game screen gains while our game is on it.

import { writeText } from '../session/storage.js';
import { attachTable } from '../table/attach.js';
import { create, loadStyles } from '../table/elements.js';
import { connectKindSwitch } from '../table/kind-switch.js';
import { choiceKey, chosenKind } from './game.js';

/** @typedef {import('../session/session.js').SessionGame} SessionGame */

const KINDS = ['winnable', 'random'];

loadStyles();

/** @param {SessionGame} game @param {HTMLElement} panel The game's, in the table. */
export function showGame(game, panel) {
  const table = /** @type {HTMLElement} */ (panel.parentElement);
  const refresh = fillPanel(game, panel);
  const { signal } = attachTable(table, game, game.session);
  adaptBars(table, game, signal);
  game.session.thinkAhead(signal);
  return { panel, refresh };
}

/**
 * @param {SessionGame} game @param {HTMLElement} panel
 * @returns {() => void} To call on each redraw, as restoring a backup may have changed the choice.
 */
function fillPanel(game, panel) {
  const [{ id }, { words, kindText }] = [game.meta, game.session];
  const group = create(
    'div',
    { role: 'group', 'aria-labelledby': 'next-deal' },
    create('span', { id: 'next-deal' }, words.say('nextDeal')),
    ...KINDS.map((kind) =>
      create('button', { type: 'button', 'data-kind': kind }, words.say(kind)),
    ),
  );
  const line = create('p', { id: 'deal-kind' }, kindText);
  const box = panel.appendChild(create('div', { class: 'kind-panel', hidden: '' }, line, group));
  loadStyles().then(() => box.removeAttribute('hidden'));
  /** @param {string} kind */
  const choose = (kind) => {
    writeText(choiceKey(id), JSON.stringify({ version: 1, kind }));
    game.emit('message', words.say(kind === 'random' ? 'nextRandom' : 'nextWinnable'));
  };
  return connectKindSwitch(group, () => chosenKind(id), choose);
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
