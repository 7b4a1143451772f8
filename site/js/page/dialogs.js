// Opening and closing the dialogs, and the menu's own controls.

import { linkTo, parseDeal } from './address.js';
import { all, byId, onClick } from './dom.js';
import { PAGE_TEXT } from './text.js';

const dialogs = () => /** @type {HTMLDialogElement[]} */ (all('dialog'));

export const isDialogOpen = () => dialogs().some((dialog) => dialog.open);

/** @param {boolean} isInert Not every assistive tool sees that a modal dialog implies this. */
const setInert = (isInert) => byId('page').toggleAttribute('inert', isInert);

export function closeDialogs() {
  setInert(false); // First, so that the focus can return.
  for (const dialog of dialogs()) dialog.close();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  byId('share-note').textContent = '';
  byId('share-link').classList.add('hidden');
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  setInert(true);
}

/** @param {import('./app.js').App} app */
export function connectDialogs(app) {
  for (const button of all('[data-opens]')) {
    button.addEventListener('click', () => {
      app.statistics.show();
      openDialog(String(button.dataset.opens));
    });
  }
  for (const button of all('[data-close]')) button.addEventListener('click', closeDialogs);
  for (const dialog of dialogs()) {
    dialog.addEventListener('cancel', closeDialogs);
    dialog.addEventListener('close', () => setInert(isDialogOpen()));
    // The press, since the click of a winning tap would land here just after it opens.
    dialog.addEventListener('pointerdown', ({ target }) => {
      if (target === dialog) dialog.addEventListener('click', closeDialogs, { once: true });
    });
  }
  onClick('btn-share', () => share(linkTo(app.play.game.dealNumber)));
  byId('number-form').addEventListener('submit', (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (byId('number-input'));
    const deal = parseDeal(input.value);
    byId('number-error').textContent = deal ? '' : PAGE_TEXT.notADeal;
    if (!deal) return;
    input.value = '';
    app.openDeal(deal);
  });
}

/** @param {string} url */
async function share(url) {
  const field = /** @type {HTMLInputElement} */ (byId('share-link'));
  field.value = url;
  field.classList.remove('hidden');
  field.select();
  byId('share-note').textContent = PAGE_TEXT.copyByHand;
  try {
    if (navigator.share) await navigator.share({ title: document.title, url });
    else {
      await navigator.clipboard.writeText(url);
      byId('share-note').textContent = PAGE_TEXT.copied;
    }
  } catch {
    // Refused or dismissed. The link is on show either way.
  }
}
