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
function openMenu(state, id = 'menu') {
  showStatistics(state);
  showSavedGames(state);
  for (const note of all('#share-note, #grade-note, #backup-note')) note.textContent = '';
  openDialog(id);
}

/** @param {import('./main.js').Page} page */
export function connectMenu(page) {
  const { state } = page;
  for (const button of all('[data-opens]')) {
    button.addEventListener('click', () => openMenu(state, button.dataset.opens));
  }
  onClick('btn-share', () => {
    const { date, deal } = state.play.attempt;
    share(page, { deal: date || deal }, byId('menu-tiles'));
  });
  // Not a form, which a sandbox without allow-forms would not submit.
  const input = /** @type {HTMLInputElement} */ (byId('number-input'));
  const playNumber = () => {
    const max = state.dealer.maxDeal;
    const deal = parseDeal(input.value, max);
    byId('number-error').textContent = deal ? '' : pageText('notADeal', { max });
    if (!deal) return;
    input.value = '';
    state.openDeal(deal);
  };
  onClick('btn-number', playNumber);
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault(); // Or the key would also play the card that gets the focus.
    playNumber();
  });
  connectStatistics(state);
  connectBackup(page);
}
