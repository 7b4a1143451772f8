// Shows the state of play everywhere but on the table.

import { byId, enable } from './dom.js';
import { hostSubtitle } from './host-words.js';
import { pageText } from './words.js';

/** @typedef {import('./state/play.js').Play} Play */

/** @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ value) => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {import('./state/state.js').State} state @param {import('./app.js').App['session']} session */
export function showPlay({ play, isDeadEnd, canUndo }, session) {
  const { game, attempt } = play;
  byId('deal-number').textContent = String(attempt.deal);
  byId('deal-kind').textContent =
    attempt.kind === 'practice' ? pageText('practice') : hostSubtitle(session.kindText);
  byId('deadend').classList.toggle('hidden', !isDeadEnd);
  if (isDeadEnd) byId('dead-text').textContent = session.deadEndText;
  enable('btn-undo', canUndo);
  enable('dead-undo', canUndo);
  enable('btn-redo', play.canRedo);
  enable('btn-hint', !game.won);
  enable('btn-collect', !game.won);
  enable('btn-pause', !game.won);
  enable('btn-restart', game.moves > 0);
  showFigures(play, 'hud');
}

/** @param {Play} play @param {'hud' | 'win'} place */
export function showFigures({ score, elapsed, moves }, place) {
  const figures = { score, moves, time: formatTime(elapsed) };
  for (const [name, value] of Object.entries(figures)) {
    const element = byId(`${place}-${name}`);
    if (element.textContent !== String(value)) element.textContent = String(value);
  }
}
