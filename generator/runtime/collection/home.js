// Adds a game to the home screen of a collection that is already running.

import { gameList, gameOpeners, gameTile, isHomeShowing, redrawHome } from '../host/home-screen.js';

/** @typedef {{meta: import('../../engine.js').Meta, openByTile?: () => void}} Listed */

/** A server that takes this long over one small file will take seconds to send a whole game. */
const SLOW_LINK_MS = 130;

/**
 * On a slow link the game is listed while it still loads, and a tap on it waits until it has loaded.
 * @param {{meta: Listed['meta'], url: string, load: () => Promise<Listed>}} game `url` names a file
 *   that has just been fetched, whose timing tells how slow the link is.
 * @param {Listed[]} games @param {Record<string, Listed>} gameById The app's own lists.
 * @param {string[]} order The ids of the installed games, in the order in which to list them.
 */
export async function addToHome({ meta, url, load }, games, gameById, order) {
  // Some browsers can parse this code and still lack the methods that it calls.
  if (!Array.prototype.at) throw new Error('This browser is too old');
  if (gameById[meta.id]) return;
  const index = () => games.findIndex((game) => game.meta.id === meta.id);
  /** @param {Listed[]} entries The game's new entry in `games`, or none to take it out. */
  const listAs = (...entries) => {
    if (index() >= 0) games.splice(index(), 1);
    const later = order.slice(order.indexOf(meta.id) + 1);
    const place = games.findIndex((game) => later.includes(game.meta.id));
    games.splice(place < 0 ? games.length : place, 0, ...entries);
    // The app looks up each listed game by its id, as for its statistics.
    if (entries[0]) gameById[meta.id] = entries[0];
    else delete gameById[meta.id];
    return redrawHome();
  };
  /** Which of the tile's buttons is waiting, or -1. */
  let tapped = -1;
  /** @param {MouseEvent} click */
  const deferTap = (click) => {
    const target = /** @type {Node} */ (click.target);
    tapped = gameOpeners(index()).findIndex((opener) => opener.contains(target));
    if (tapped < 0) return;
    click.stopPropagation();
    gameTile(index())?.animate({ opacity: [1, 0.4, 1] }, { duration: 900, iterations: Infinity });
  };
  const tiles = isSlow(url) ? gameList() : null;
  tiles?.addEventListener('click', deferTap, true);
  if (tiles) listAs({ meta });
  try {
    const Cls = await load();
    if (Cls.meta.id !== meta.id) throw new Error('Another game was loaded');
    if ('openByTile' in Cls) Cls.openByTile = () => gameOpeners(index())[0]?.click();
    await listAs(Cls);
  } catch (error) {
    if (tiles) await listAs();
    throw error;
  } finally {
    tiles?.removeEventListener('click', deferTap, true);
  }
  if (isHomeShowing()) gameOpeners(index())[tapped]?.click();
}

/** @param {string} url */
function isSlow(url) {
  const [timing] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(url));
  return timing?.responseEnd - timing?.requestStart > SLOW_LINK_MS;
}
