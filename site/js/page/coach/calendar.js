// The calendar of daily deals.

import { create } from '../../runtime/table/elements.js';
import { dateOf } from '../address.js';
import { openDialog } from '../dialogs.js';
import { byId, enable } from '../dom.js';
import { pageText, words } from '../words.js';

/** @param {Date} day @param {Intl.DateTimeFormatOptions} parts */
const nameOf = (day, parts) => day.toLocaleDateString(words.lang, parts);

/** @param {import('../app.js').App} app @param {Date} day @param {Set<string>} won */
function buttonFor(app, day, won) {
  const [date, today] = [dateOf(day), dateOf(new Date())];
  const name = nameOf(day, { dateStyle: 'long' });
  const label = won.has(date) ? pageText('dayWon', { date: name }) : name;
  const button = create('button', { 'data-date': date, 'aria-label': label }, `${day.getDate()}`);
  button.classList.toggle('primary', won.has(date));
  if (date === today) button.setAttribute('aria-current', 'date');
  button.disabled = date > today;
  button.onclick = () => app.openDaily(date);
  return button;
}

/** @param {import('../app.js').App} app @param {number} monthsAgo */
function showMonth(app, monthsAgo) {
  const now = new Date();
  const dayOf = (/** @type {number} */ number) =>
    new Date(now.getFullYear(), now.getMonth() - monthsAgo, number, 12);
  const { won } = app.days;
  const firstMonday = 1 - ((dayOf(1).getDay() + 6) % 7);
  const cells = Array.from({ length: 7 }, (_, i) =>
    create(
      'span',
      { 'aria-hidden': 'true' },
      nameOf(dayOf(firstMonday + i), { weekday: 'narrow' }),
    ),
  );
  for (let number = firstMonday; number < 2 || dayOf(number).getDate() > 1; number++) {
    cells.push(number < 1 ? create('span', {}) : buttonFor(app, dayOf(number), won));
  }
  byId('calendar').replaceChildren(...cells);
  byId('month').textContent = nameOf(dayOf(1), { year: 'numeric', month: 'long' });
  byId('month-earlier').onclick = () => showMonth(app, monthsAgo + 1);
  byId('month-later').onclick = () => showMonth(app, monthsAgo - 1);
  enable('month-later', monthsAgo > 0);
}

/** @param {import('../app.js').App} app */
export function openCalendar(app) {
  showMonth(app, 0);
  byId('daily-streak').textContent = pageText('dailyStreak', { count: app.days.streak });
  byId('daily-play').onclick = () => app.openDaily(dateOf(new Date()));
  openDialog('daily');
}
