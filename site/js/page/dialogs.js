// Opening and closing the dialogs.

import { guardSecondTap } from '../../../generator/runtime/table/second-tap.js';
import { all, byId } from './dom.js';

const dialogs = () => /** @type {HTMLDialogElement[]} */ (all('dialog'));

export const isDialogOpen = () => dialogs().some((dialog) => dialog.open);

let onToggle = () => {};
/** @type {{id?: string} | undefined} While dialogs are held back, the one that is to open later. */
let held;

/** @param {boolean} isInert Not every assistive tool sees that a modal dialog implies this. */
const setInert = (isInert) => byId('page').toggleAttribute('inert', isInert);

export function closeDialogs() {
  if (held) held.id = undefined;
  if (!byId('page').hasAttribute('inert')) return;
  setInert(false); // First, so that the focus can return.
  for (const dialog of dialogs()) dialog.close();
  guardSecondTap();
  onToggle();
}

/** @param {string} id */
export function openDialog(id) {
  if (held) return void Object.assign(held, { id });
  closeDialogs();
  byId('sharing').classList.add('hidden');
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  setInert(true);
  guardSecondTap();
  onToggle();
}

/** @param {boolean} isHeld An open dialog would lie over whatever the owner's script shows. */
export function holdDialogs(isHeld) {
  const id = isHeld ? dialogs().find((dialog) => dialog.open)?.id : held?.id;
  held = undefined;
  if (isHeld) {
    closeDialogs();
    held = { id };
  } else if (id) openDialog(id);
}

/** @param {(isOpen: boolean) => void} listener Told when a dialog opens, or the last one closes. */
export function connectDialogs(listener) {
  onToggle = () => listener(isDialogOpen());
  for (const button of all('[data-close]')) button.addEventListener('click', closeDialogs);
  for (const dialog of dialogs()) {
    dialog.addEventListener('cancel', closeDialogs);
    dialog.addEventListener('close', () => held || isDialogOpen() || closeDialogs());
    // The click of a winning tap lands on the backdrop too, but its press did not.
    let isPressOutside = false;
    dialog.addEventListener('pointerdown', ({ target }) => {
      isPressOutside = target === dialog;
    });
    dialog.addEventListener('click', ({ target }) => {
      if (isPressOutside && target === dialog) closeDialogs();
      isPressOutside = false;
    });
  }
}
