// The New game sheet, and the sign on its button that today's deal is waiting.

import { all, byId, onClick } from './dom.js';
import { wonDays } from './record/statistics.js';
import { pageText } from './words.js';

/** Reading the whole record is slow where it is large, so the start does not wait for that. */
const FIRST_LOOK_MS = 600;
const LOOK_EVERY_MS = 60000;

/** @param {import('./main.js').Page} page @returns {() => void} Shows changed settings or texts. */
export function connectNewGame({ state, preferences }) {
  for (const button of all('[data-kind]')) {
    button.addEventListener('click', () => {
      preferences.set('kind', button.dataset.kind);
      if (button.dataset.kind === 'no-luck') preferences.set('fairHints', true); // Its promise is about those.
      state.newDeal();
    });
  }
  const isFair = (/** @type {HTMLElement} */ button) => button.dataset.hints === 'fair';
  for (const button of all('[data-hints]')) {
    button.addEventListener('click', () => preferences.set('fairHints', isFair(button)));
  }
  onClick('btn-today', () => state.openDaily(state.world.today()));

  let isWon = true;
  const show = () => {
    const { kind, fairHints } = preferences.values;
    for (const button of all('[data-kind], [data-hints]')) {
      const isChosen = button.dataset.kind
        ? button.dataset.kind === kind
        : isFair(button) === fairHints;
      button.setAttribute('aria-pressed', String(isChosen));
    }
    const today = state.world.today();
    const isWaiting = !isWon && state.play.attempt.date !== today;
    byId('today-sign').textContent = isWaiting ? String(Number(today.slice(-2))) : '';
    byId('today-note').textContent =
      isWon || isWaiting ? pageText(isWon ? 'todayWon' : 'todayWaiting') : '';
    byId('btn-deals').title = isWaiting ? pageText('todayWaiting') : '';
    byId('btn-today').classList.toggle('primary', !isWon);
  };
  const look = () => {
    isWon = wonDays(state.record.whole).has(state.world.today());
    show();
  };
  if (!state.dealer.parts) return () => {};
  setTimeout(look, FIRST_LOOK_MS);
  setInterval(look, LOOK_EVERY_MS);
  onClick('btn-deals', look);
  onClick('btn-new-game', look);
  state.listen(({ type }) => {
    isWon ||=
      state.play.attempt.outcome === 'won' && state.play.attempt.date === state.world.today();
    if (type === 'game') show();
  });
  return show;
}
