// The statistics' dialog.

import { all, byId, onClick } from './dom.js';
import { formatTime } from './readouts.js';
import { lastReset, resetStatistics, statistics, undoReset } from './record/statistics.js';

/** @typedef {import('./record/types.js').Figures} Figures */

/** @param {import('./state/state.js').State} state */
export function showStatistics({ record, world }) {
  const { whole } = record;
  const byKind = statistics(whole, world.today());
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
