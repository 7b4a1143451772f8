// The keys that work anywhere on the page. The table's own are in its cursor.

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
};

/** @param {KeyboardEvent} event */
function buttonFor({ key, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
  const letter = key.toLowerCase();
  if (altKey || (repeat && letter === 'n')) return undefined;
  if (!ctrlKey && !metaKey) return BUTTONS[letter];
  if (letter === 'z') return shiftKey ? BUTTONS.r : BUTTONS.u;
  return letter === 'y' ? BUTTONS.r : undefined;
}

/** @param {() => void} focusTable */
export function connectShortcuts(focusTable) {
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || isDialogOpen()) return;
    const selector = buttonFor(event);
    const isAway = !document.activeElement?.closest('#table');
    if (selector) all(selector)[0].click();
    else if (!(isAway && event.key.startsWith('Arrow'))) return;
    event.preventDefault();
    if (isAway && !isDialogOpen()) focusTable();
  });
}
