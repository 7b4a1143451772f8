// Shows the state of play everywhere but on the table.

import { kindText } from '../games/variant/dealing/kinds.js';
import { formatTime } from './clock.js';
import { byId, enable } from './dom.js';

/** @typedef {import('./play.js').Play} Play */

/** @param {Play} play */
export function showPlay(play) {
  const { game } = play;
  const isDeadEnd = !game.hasMoves();
  byId('deal-number').textContent = String(game.dealNumber);
  byId('deal-kind').textContent = kindText(play.kind, game.options);
  byId('deadend').classList.toggle('hidden', !isDeadEnd);
  byId('notice').classList.toggle('is-raised', isDeadEnd);
  enable('btn-undo', game.canUndo());
  enable('dead-undo', game.canUndo());
  enable('btn-redo', play.redo.length > 0 && !game.won);
  enable('btn-hint', !game.won);
  enable('btn-collect', !game.won);
  enable('btn-restart', game.moves > 0);
  showFigures(play, 'hud');
}

/** @param {Play} play @param {'hud' | 'win'} place */
export function showFigures({ game, elapsed }, place) {
  const figures = { score: game.score, moves: game.moves, time: formatTime(elapsed) };
  for (const [name, value] of Object.entries(figures)) {
    const element = byId(`${place}-${name}`);
    if (element.textContent !== String(value)) element.textContent = String(value);
  }
}
