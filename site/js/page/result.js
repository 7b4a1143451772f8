// The dialog that follows a win.

import { create } from '../../../generator/runtime/table/elements.js';
import { openDialog } from './dialogs.js';
import { byId } from './dom.js';
import { formatTime, showFigures } from './readouts.js';
import { HELP } from './record/attempts.js';
import { feats } from './record/overview.js';
import { share } from './share.js';
import { pageText } from './words.js';

/** It gives away no card and no move. @param {import('./main.js').Page} page @param {number} streak */
function shareDaily(page, streak) {
  const { attempt, elapsed } = page.state.play;
  const values = { date: attempt.date, time: formatTime(elapsed), count: attempt.moves };
  const lines = [
    document.title,
    pageText('sharedResult', values),
    attempt.help === HELP.none && pageText('unaidedWins'),
    streak > 1 && pageText('dailyStreak', { count: streak }),
  ];
  share(page, { deal: attempt.date, text: lines.filter(Boolean).join(' · ') }, byId('win-share'));
}

/** @param {import('./main.js').Page} page */
export function showResult(page) {
  const { play, record, world } = page.state;
  const { kind, date } = play.attempt;
  const isPractice = kind === 'practice';
  byId('win').classList.toggle('is-practice', isPractice);
  byId('win-title').textContent = pageText(isPractice ? 'practiceWon' : 'youWon');
  showFigures(play, 'win');

  const { bests, streak } = feats(record.whole, play.attempt, world.today());
  const streakText = streak > 0 && pageText(date ? 'dailyStreak' : 'winStreak', { count: streak });
  const lines = [...bests.map((key) => pageText(key)), streakText].filter(Boolean);
  byId('win-feats').replaceChildren(...lines.map((line) => create('li', {}, String(line))));
  byId('win-daily').classList.toggle('hidden', !date);
  byId('win-share').onclick = () => shareDaily(page, streak);
  byId('win-month').replaceChildren();
  // Without the calendar, the rest of the result is still worth showing.
  if (date) import('./coach/calendar.js').then((it) => it.showMonthOfWin(page.state), console.warn);
  openDialog('win');
  // No button has the focus, so a key that was meant for the last card does nothing.
  byId('win-title').focus();
}
