// The keys that work anywhere on the page. The table's own are in its cursor.

import { findTable } from '../../../generator/runtime/host/stylesheet.js';
import { keyName } from '../../../generator/runtime/table/keys.js';
import { isDialogOpen } from './dialogs.js';
import { all } from './dom.js';

/** @type {Record<string, string>} */
const BUTTONS = {
  u: '#btn-undo',
  r: '#btn-redo',
  h: '#btn-hint',
  c: '#btn-collect',
  n: '#btn-new',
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

/** @param {() => void} focusTable */
export function connectShortcuts(focusTable) {
  document.addEventListener('keydown', (event) => {
    const selector = buttonFor(event);
    if (!selector || event.defaultPrevented || isDialogOpen() || all('.is-reviewing')[0]) return;
    event.preventDefault();
    all(`${selector}:not(.hidden)`)[0]?.click();
    if (!findTable().contains(document.activeElement) && !isDialogOpen()) focusTable();
  });
}
