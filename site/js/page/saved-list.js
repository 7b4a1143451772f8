// The menu's list of games to resume.

import { create } from '../runtime/table/elements.js';
import { formatTime } from './clock.js';
import { byId } from './dom.js';
import { pageText } from './words.js';

/** @param {string} key @param {import('./saves.js').Saved} saved @param {() => void} resume */
function entry(key, { game, deal, elapsed }, resume) {
  const count = game.actions?.length ?? game.moves;
  const text = pageText(key, { deal, count, time: formatTime(elapsed) });
  const button = create('button', { 'data-deal': String(deal) }, text);
  button.addEventListener('click', resume);
  return button;
}

/** @param {import('./app.js').App} app */
export function showSavedGames(app) {
  const buttons = [...app.saves.started()]
    .filter(({ game }) => !game.won && !app.isPlaying(game.dealNumber))
    .map(({ game, ...rest }) =>
      entry('savedGame', { ...rest, game: game.serialize() }, () => app.openDeal(rest.deal)),
    );
  if (app.beforeRestart && !app.play.game.won) {
    buttons.unshift(entry('beforeRestart', app.beforeRestart, () => app.resumeBeforeRestart()));
  }
  byId('saved-list').replaceChildren(...buttons);
  byId('saved-games').classList.toggle('hidden', buttons.length === 0);
}
