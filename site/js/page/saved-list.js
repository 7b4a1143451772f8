// The menu's list of games to resume.

import { create } from '../games/variant/table/elements.js';
import { formatTime } from './clock.js';
import { byId } from './dom.js';
import { pageText } from './words.js';

/** @param {import('./app.js').App} app */
export function showSavedGames(app) {
  const others = [...app.saves.started()].filter(
    ({ game }) => !game.won && game.seed !== app.play.game.seed,
  );
  const buttons = others.map(({ game, elapsed }) => {
    const count = game.logComplete ? game.actions.length : game.moves;
    const text = pageText('savedGame', { deal: game.seed, count, time: formatTime(elapsed) });
    const button = create('button', { 'data-deal': String(game.seed) }, text);
    button.addEventListener('click', () => app.openDeal(game.seed));
    return button;
  });
  byId('saved-list').replaceChildren(...buttons);
  byId('saved-games').classList.toggle('hidden', buttons.length === 0);
}
