// The calendar of daily deals.

import { create } from '../../../../generator/runtime/table/elements.js';
import { openDialog } from '../dialogs.js';
import { all, byId, enable } from '../dom.js';
import { dailyStreaks, wonDays } from '../record/statistics.js';
import { dateOf } from '../state/dates.js';
import { pageText, words } from '../words.js';

/** @typedef {import('../state/state.js').State} State */

/** @param {Date} day @param {Intl.DateTimeFormatOptions} parts */
const nameOf = (day, parts) => day.toLocaleDateString(words.lang, parts);

/**
 * The names of the weekdays, and then a cell for each day of the month.
 * @param {State} state @param {Date} month Any day of it. @param {'button' | 'span'} tag Of a day.
 */
function cellsOf(state, month, tag) {
  const dayOf = (/** @type {number} */ number) =>
    new Date(month.getFullYear(), month.getMonth(), number, 12);
  const [won, today] = [wonDays(state.record.whole), state.world.today()];
  const begun = new Set(state.games.unfinished.map(({ date }) => date));
  /** @param {Date} day */
  const cellFor = (day) => {
    const [date, name] = [dateOf(day), nameOf(day, { dateStyle: 'long' })];
    const key = won.has(date) ? 'dayWon' : begun.has(date) ? 'dayBegun' : '';
    const cell = create(tag, { class: `day ${key}` }, `${day.getDate()}`);
    if (date === today) cell.setAttribute('aria-current', 'date');
    if (tag === 'span') return cell;
    cell.dataset.date = date;
    cell.setAttribute('aria-label', key ? pageText(key, { date: name }) : name);
    cell.toggleAttribute('disabled', date > today);
    cell.onclick = () => state.openDaily(date);
    return cell;
  };
  const firstMonday = 1 - ((dayOf(1).getDay() + 6) % 7);
  const cells = Array.from({ length: 7 }, (_, i) =>
    create(
      'span',
      { 'aria-hidden': 'true' },
      nameOf(dayOf(firstMonday + i), { weekday: 'narrow' }),
    ),
  );
  for (let number = firstMonday; number < 2 || dayOf(number).getDate() > 1; number++) {
    cells.push(number < 1 ? create('span', {}) : cellFor(dayOf(number)));
  }
  return cells;
}

/** @param {State} state @param {number} monthsAgo */
function showMonth(state, monthsAgo) {
  const now = new Date();
  const month = new Date(now.getFullYear(), now.getMonth() - monthsAgo, 1, 12);
  byId('calendar').replaceChildren(...cellsOf(state, month, 'button'));
  byId('month').textContent = nameOf(month, { year: 'numeric', month: 'long' });
  byId('month-earlier').onclick = () => showMonth(state, monthsAgo + 1);
  byId('month-later').onclick = () => showMonth(state, monthsAgo - 1);
  enable('month-later', monthsAgo > 0);
}

/** @param {State} state It has a daily deal in play. */
export function showMonthOfWin(state) {
  const month = new Date(`${state.play.attempt.date}T12:00`);
  byId('win-month').replaceChildren(...cellsOf(state, month, 'span'));
}

/** @param {State} state */
export function openCalendar(state) {
  showMonth(state, 0);
  const { streak } = dailyStreaks(state.record.whole, state.world.today());
  byId('daily-streak').textContent = pageText('dailyStreak', { count: streak });
  byId('daily-play').onclick = () => state.openDaily(state.world.today());
  openDialog('daily');
  all('#calendar [aria-current]')[0].focus(); // Which also scrolls to it.
}
