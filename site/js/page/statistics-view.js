// The statistics' dialog.

import { create } from '../../../generator/runtime/table/elements.js';
import { all, byId, onClick } from './dom.js';
import { formatTime } from './readouts.js';
import { overview } from './record/overview.js';
import { lastReset, resetStatistics, undoReset } from './record/statistics.js';
import { pageText, words } from './words.js';

/** @typedef {import('./record/types.js').Figures} Figures */

/** A bar for each recent game. A win's height is its time. @param {ReturnType<typeof overview>['recent']} games */
function drawRecent(games) {
  const longest = Math.max(1, ...games.map((win) => win?.elapsed ?? 0));
  const bars = games.map((win) => {
    const bar = create('i', win ? { class: 'is-won', title: formatTime(win.elapsed) } : {});
    if (win) bar.style.height = `${30 + (70 * win.elapsed) / longest}%`;
    return bar;
  });
  const wins = games.filter(Boolean).length;
  byId('recent-bars').replaceChildren(...bars);
  byId('recent-text').textContent =
    games.length > 0
      ? pageText('recentGames', { wins, games: games.length })
      : pageText('noGamesYet');
}

/** @param {import('./state/state.js').State} state */
export function showStatistics({ record, world }) {
  const { whole } = record;
  const { byKind, played, wins, streak, recent } = overview(whole, world.today());
  byId('all-played').textContent = String(played);
  byId('all-rate').textContent = played
    ? (wins / played).toLocaleString(words.lang, { style: 'percent' })
    : '–';
  byId('all-streak').textContent = String(streak);
  drawRecent(recent);
  for (const section of all('[data-figures]')) {
    const figures = byKind[/** @type {keyof typeof byKind} */ (section.dataset.figures)];
    section.classList.toggle('hidden', figures.played + figures.bestStreak === 0);
  }
  for (const cell of all('[data-figure]')) {
    const [kind, name] = /** @type {[keyof typeof byKind, keyof Figures]} */ (
      String(cell.dataset.figure).split(' ')
    );
    const value = byKind[kind][name];
    const isBest = name === 'bestTime' || name === 'fewestMoves';
    const text = name === 'bestTime' ? formatTime(value) : String(value);
    cell.textContent = isBest && value === 0 ? '–' : text;
  }
  const isEmpty = Object.values(byKind).every(
    ({ played, bestStreak }) => played + bestStreak === 0,
  );
  byId('btn-reset').setAttribute('aria-disabled', String(isEmpty));
  byId('btn-undo-reset').classList.toggle('hidden', lastReset(whole.facts) === 0);
}

/** @param {import('./state/state.js').State} state */
export function connectStatistics(state) {
  onClick('btn-reset', () => {
    // A second reset of nothing would make the first take two steps to undo.
    if (byId('btn-reset').getAttribute('aria-disabled') === 'true') return;
    resetStatistics(state.record, state.world.now());
    showStatistics(state);
  });
  onClick('btn-undo-reset', () => {
    undoReset(state.record);
    showStatistics(state);
    byId('btn-reset').focus();
  });
}
