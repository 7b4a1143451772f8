// The menu's list of games to resume.

import { create } from '../runtime/table/elements.js';
import { formatTime } from './clock.js';
import { byId } from './dom.js';
import { pageText } from './words.js';

/** @param {string} key @param {import('./saves.js').Saved} saved @param {() => void} resume */
function entry(key, { game, elapsed }, resume) {
  const count = game.actions?.length ?? game.moves;
  const text = pageText(key, { deal: game.seed, count, time: formatTime(elapsed) });
  const button = create('button', { 'data-deal': String(game.seed) }, text);
  button.addEventListener('click', resume);
  return button;
}

/** @param {import('./app.js').App} app */
export function showSavedGames(app) {
  const buttons = [...app.saves.started()]
    .filter(({ game }) => !game.won && game.seed !== app.play.game.seed)
    .map(({ game, ...rest }) =>
      entry('savedGame', { ...rest, game: game.serialize() }, () => app.openDeal(game.seed)),
    );
  if (app.beforeRestart && !app.play.game.won) {
    buttons.unshift(entry('beforeRestart', app.beforeRestart, () => app.resumeBeforeRestart()));
  }
  byId('saved-list').replaceChildren(...buttons);
  byId('saved-games').classList.toggle('hidden', buttons.length === 0);
}
