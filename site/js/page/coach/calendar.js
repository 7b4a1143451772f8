// The calendar of daily deals.

import { create } from '../../../../generator/runtime/table/elements.js';
import { openDialog } from '../dialogs.js';
import { byId, enable } from '../dom.js';
import { dailyStreaks, wonDays } from '../record/statistics.js';
import { dateOf } from '../state/dates.js';
import { pageText, words } from '../words.js';

/** @typedef {import('../state/state.js').State} State */

/** @param {Date} day @param {Intl.DateTimeFormatOptions} parts */
const nameOf = (day, parts) => day.toLocaleDateString(words.lang, parts);

/** @param {State} state @param {Date} day @param {Set<string>} won */
function buttonFor(state, day, won) {
  const [date, today] = [dateOf(day), state.world.today()];
  const name = nameOf(day, { dateStyle: 'long' });
  const label = won.has(date) ? pageText('dayWon', { date: name }) : name;
  const button = create('button', { 'data-date': date, 'aria-label': label }, `${day.getDate()}`);
  button.classList.toggle('primary', won.has(date));
  if (date === today) button.setAttribute('aria-current', 'date');
  button.disabled = date > today;
  button.onclick = () => state.openDaily(date);
  return button;
}

/** @param {State} state @param {number} monthsAgo */
function showMonth(state, monthsAgo) {
  const now = new Date();
  const dayOf = (/** @type {number} */ number) =>
    new Date(now.getFullYear(), now.getMonth() - monthsAgo, number, 12);
  const won = wonDays(state.record.whole);
  const firstMonday = 1 - ((dayOf(1).getDay() + 6) % 7);
  const cells = Array.from({ length: 7 }, (_, i) =>
    create(
      'span',
      { 'aria-hidden': 'true' },
      nameOf(dayOf(firstMonday + i), { weekday: 'narrow' }),
    ),
  );
  for (let number = firstMonday; number < 2 || dayOf(number).getDate() > 1; number++) {
    cells.push(number < 1 ? create('span', {}) : buttonFor(state, dayOf(number), won));
  }
  byId('calendar').replaceChildren(...cells);
  byId('month').textContent = nameOf(dayOf(1), { year: 'numeric', month: 'long' });
  byId('month-earlier').onclick = () => showMonth(state, monthsAgo + 1);
  byId('month-later').onclick = () => showMonth(state, monthsAgo - 1);
  enable('month-later', monthsAgo > 0);
}

/** @param {State} state */
export function openCalendar(state) {
  showMonth(state, 0);
  const { streak } = dailyStreaks(state.record.whole, state.world.today());
  byId('daily-streak').textContent = pageText('dailyStreak', { count: streak });
  byId('daily-play').onclick = () => state.openDaily(state.world.today());
  openDialog('daily');
}
