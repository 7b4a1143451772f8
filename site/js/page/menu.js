// The menu's own controls.

import { connectBackup } from './backup-controls.js';
import { openDialog } from './dialogs.js';
import { all, byId, onClick } from './dom.js';
import { showSavedGames } from './saved-list.js';
import { share } from './share.js';
import { parseDeal } from './state/wishes.js';
import { connectStatistics, showStatistics } from './statistics-view.js';
import { pageText } from './words.js';

/** @param {import('./state/state.js').State} state @param {string} id The menu, or one of its dialogs. */
export function openMenu(state, id = 'menu') {
  showStatistics(state);
  showSavedGames(state);
  for (const note of all('#share-note, #grade-note, #backup-note')) note.textContent = '';
  byId('share-link').classList.add('hidden');
  openDialog(id);
}

/** @param {import('./main.js').Page} page */
export function connectMenu(page) {
  const { state } = page;
  for (const button of all('[data-opens]')) {
    button.addEventListener('click', () => openMenu(state, button.dataset.opens));
  }
  onClick('btn-share', () => share(page, state.play.attempt.date || state.play.attempt.deal));
  byId('number-form').addEventListener('submit', (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (byId('number-input'));
    const max = state.dealer.maxDeal;
    const deal = parseDeal(input.value, max);
    byId('number-error').textContent = deal ? '' : pageText('notADeal', { max });
    if (!deal) return;
    input.value = '';
    state.openDeal(deal);
  });
  connectStatistics(state);
  connectBackup(page);
}
