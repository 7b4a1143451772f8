// The keys that work anywhere on the page. The table's own are in its cursor.

import { findTable } from '../../../generator/runtime/host/stylesheet.js';
import { keyName } from '../../../generator/runtime/table/keys.js';
import { isDialogOpen } from './dialogs.js';
import { all, byId } from './dom.js';

/** @type {Record<string, string>} */
const BUTTONS = {
  u: '#btn-undo',
  r: '#btn-redo',
  h: '#btn-hint',
  c: '#btn-collect',
  n: '#btn-new',
  p: '#btn-pause',
  m: '#btn-menu',
  '?': '[data-opens="help"]',
  escape: '#btn-dismiss',
};

/** @param {KeyboardEvent} event */
function buttonFor(event) {
  const { ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
  const key = keyName(event);
  if (altKey || (repeat && key === 'n')) return undefined;
  if (!ctrlKey && !metaKey) return BUTTONS[key];
  if (key === 'z') return shiftKey ? BUTTONS.r : BUTTONS.u;
  return key === 'y' ? BUTTONS.r : undefined;
}

/** Leaves out of the help the keys that do nothing in this game. @param {import('../engine.js').Game} game */
function listKeysOf({ piles, meta }) {
  const columns = Math.min(10, piles.filter(({ kind }) => kind === 'tableau').length);
  byId('key-digits').textContent = columns === 10 ? '1–9, 0' : `1–${columns}`;
  const idle = [
    columns === 0 && 'keysDigits keysAlong keysView',
    !meta.hasAutoCollect && 'collect',
  ];
  for (const row of all('[data-key]')) {
    row.classList.toggle('hidden', idle.join(' ').split(' ').includes(String(row.dataset.key)));
  }
}

/** @param {import('../engine.js').Game} game @param {() => void} focusTable */
export function connectShortcuts(game, focusTable) {
  listKeysOf(game);
  document.addEventListener('keydown', (event) => {
    const selector = buttonFor(event);
    if (!selector || event.defaultPrevented || isDialogOpen() || all('.is-reviewing')[0]) return;
    event.preventDefault();
    all(`${selector}:not(.hidden)`)[0]?.click();
    if (!findTable().contains(document.activeElement) && !isDialogOpen()) focusTable();
  });
}
