// Opening and closing the dialogs, and the menu's own controls.

import { guardSecondTap } from '../runtime/table/second-tap.js';
import { parseDeal } from './address.js';
import { all, byId, onClick } from './dom.js';
import { showSavedGames } from './saved-list.js';
import { pageText } from './words.js';

const dialogs = () => /** @type {HTMLDialogElement[]} */ (all('dialog'));

export const isDialogOpen = () => dialogs().some((dialog) => dialog.open);

/** Told when a dialog opens, or the last one closes. */
let onToggle = () => {};

/** @param {boolean} isInert Not every assistive tool sees that a modal dialog implies this. */
const setInert = (isInert) => byId('page').toggleAttribute('inert', isInert);

export function closeDialogs() {
  if (!byId('page').hasAttribute('inert')) return;
  setInert(false); // First, so that the focus can return.
  for (const dialog of dialogs()) dialog.close();
  guardSecondTap();
  onToggle();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  for (const note of all('#share-note, #grade-note')) note.textContent = '';
  byId('share-link').classList.add('hidden');
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  setInert(true);
  guardSecondTap();
  onToggle();
}

/** @param {import('./app.js').App} app */
export function connectDialogs(app) {
  onToggle = () => {
    app.onVisibilityChange();
    if (!isDialogOpen()) app.aids?.cursor.focus();
  };
  for (const button of all('[data-opens]')) {
    button.addEventListener('click', () => {
      app.statistics.show();
      showSavedGames(app);
      openDialog(String(button.dataset.opens));
    });
  }
  for (const button of all('[data-close]')) button.addEventListener('click', closeDialogs);
  for (const dialog of dialogs()) {
    dialog.addEventListener('cancel', closeDialogs);
    dialog.addEventListener('close', () => isDialogOpen() || closeDialogs());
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
  onClick('btn-share', () => share(app.linkTo(app.play.game.dealNumber)));
  byId('number-form').addEventListener('submit', (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (byId('number-input'));
    const deal = parseDeal(input.value, app.dealer.maxDeal);
    byId('number-error').textContent = deal
      ? ''
      : pageText('notADeal', { max: app.dealer.maxDeal });
    if (!deal) return;
    input.value = '';
    app.openDeal(deal);
  });
}

/** @param {string} url */
export async function share(url) {
  const field = /** @type {HTMLInputElement} */ (byId('share-link'));
  field.value = url;
  field.classList.remove('hidden');
  field.select();
  byId('share-note').textContent = pageText('copyByHand');
  field.scrollIntoView({ block: 'center' });
  try {
    if (navigator.share) await navigator.share({ title: document.title, url });
    else {
      await navigator.clipboard.writeText(url);
      byId('share-note').textContent = pageText('copied');
    }
  } catch {
    // Refused or dismissed. The link is on show either way.
  }
}
