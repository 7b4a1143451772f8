// Adds the game to a collection that is already running. Nothing of the host waits for this file,
// so if it is missing, stale or too new for the browser, only this game is absent.

import { Variant } from '../collection.js';
import { loadStyles } from '../table/elements.js';

const RETRY_MS = 100;

/**
 * @param {typeof import('../../index.js').GAMES} games
 * @param {typeof import('../../index.js').GAME_BY_ID} gameById
 * @param {string[]} order The installed ids. Their files may arrive in any order.
 */
export function register(games, gameById, order) {
  // Some browsers can parse this code and still lack the methods that it calls.
  if (!Array.prototype.at) throw new Error('This browser is too old');
  const { id } = Variant.meta;
  if (gameById[id]) return;
  const later = order.slice(order.indexOf(id) + 1);
  const place = games.findIndex((game) => later.includes(game.meta.id));
  games.splice(place < 0 ? games.length : place, 0, Variant);
  gameById[id] = Variant;
  if (!globalThis.CSS) return; // Not in a browser.
  loadStyles();
  redrawHome();
}

/** On the home screen, the app's Back button only draws the list of games again. */
function redrawHome() {
  if (!document.querySelector('#home:not(.hidden) .gcard')) return;
  // Replacing a card under a finger would swallow that tap.
  if (document.querySelector('#game-list:active')) {
    setTimeout(redrawHome, RETRY_MS);
    return;
  }
  const buttons = () => [...document.querySelectorAll('#game-list button')];
  const focused = buttons().indexOf(/** @type {Element} */ (document.activeElement));
  document.getElementById('btn-back')?.click();
  /** @type {HTMLElement | undefined} */ (buttons()[focused])?.focus();
}
