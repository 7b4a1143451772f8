// The menu's list of unfinished games, to resume or delete.

import { create } from '../../../generator/runtime/table/elements.js';
import { guardSecondTap } from '../../../generator/runtime/table/second-tap.js';
import { closeDialogs } from './dialogs.js';
import { byId } from './dom.js';
import { formatTime } from './readouts.js';
import { follows } from './record/attempts.js';
import { parseActions } from './record/trail.js';
import { pageText } from './words.js';

/** @typedef {import('./record/types.js').Attempt} Attempt */
/** @typedef {import('./state/state.js').State} State */

const ROWS_AT_A_TIME = 20;

/** @param {Attempt} attempt @param {Attempt} inPlay */
function nameOf(attempt, inPlay) {
  const { deal, moves, elapsed, progress, kind, date } = attempt;
  // With every move undone, Redo still has them.
  const count = moves || parseActions(progress?.trail ?? '').length;
  const isRestarted = attempt.id === inPlay.origin;
  const values = { deal, count, time: formatTime(elapsed) };
  const name = pageText(isRestarted ? 'beforeRestart' : 'savedGame', values);
  const note = kind === 'practice' ? pageText('practice') : date && pageText('kindDaily', { date });
  return { name, note };
}

/** @param {State} state @param {Attempt} attempt */
function rowFor(state, attempt) {
  const { name, note } = nameOf(attempt, state.play.attempt);
  const label = pageText('deleteGame', { game: name });
  const resume = create('button', { 'data-deal': String(attempt.deal) }, name);
  const remove = create('button', { class: 'delete', 'aria-label': label, title: label }, '×');
  const row = create('div', {}, resume, remove);
  if (note) resume.append(create('small', {}, note));
  resume.onclick = () => {
    closeDialogs();
    state.resume(attempt);
  };
  remove.onclick = () => {
    const bringBack = state.games.delete(attempt);
    const undo = create('button', { class: 'undelete' }, pageText('undo'));
    // Undo lies where the name was, out of reach of a double tap on the cross.
    row.replaceChildren(undo, create('span', {}, pageText('deleted')));
    undo.focus();
    undo.onclick = () => {
      const back = rowFor(state, bringBack());
      row.replaceWith(back);
      guardSecondTap();
      back.querySelector('button')?.focus();
    };
  };
  return row;
}

/** @param {State} state */
export function showSavedGames(state) {
  const waiting = state.games.unfinished.filter((each) => !follows(state.play.attempt, each));
  const [list, more] = [byId('saved-list'), byId('btn-more-games')];
  const showMore = () => {
    const rows = waiting.splice(0, ROWS_AT_A_TIME).map((attempt) => rowFor(state, attempt));
    list.append(...rows);
    more.classList.toggle('hidden', waiting.length === 0);
    return rows[0];
  };
  list.replaceChildren();
  byId('saved-games').classList.toggle('hidden', !showMore());
  more.onclick = () => showMore().querySelector('button')?.focus();
}
