// Shows the state of play everywhere but on the table.

import { formatTime } from './clock.js';
import { byId, enable } from './dom.js';
import { pageText } from './words.js';

/** @typedef {import('./play.js').Play} Play */

/** @param {Play} play @param {boolean} canBringBack Whether Undo would bring back another game. */
export function showPlay(play, canBringBack) {
  const { game } = play;
  const isDeadEnd = !game.isWon() && !game.hasMoves();
  byId('deal-number').textContent = String(game.dealNumber);
  byId('deal-kind').textContent = play.isPractice ? pageText('practice') : play.session.kindText;
  byId('deadend').classList.toggle('hidden', !isDeadEnd);
  if (isDeadEnd) byId('dead-text').textContent = play.session.deadEndText;
  enable('btn-undo', game.canUndo() || canBringBack);
  enable('dead-undo', game.canUndo() || canBringBack);
  enable('btn-redo', play.redo.length > 0 && !game.won);
  enable('btn-hint', !game.won);
  enable('btn-collect', !game.won);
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
