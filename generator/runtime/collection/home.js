// Adds a game to the home screen of a collection that is already running.

/** @typedef {{meta: import('../../engine.js').Meta}} Listed */

const RETRY_MS = 100;
/** A server that takes this long over one small file will take seconds to send a whole game. */
const SLOW_LINK_MS = 130;

/**
 * On a slow link the game is listed while it still loads, and a tap on it waits.
 * @param {{meta: Listed['meta'], url: string, load: () => Promise<Listed>}} game `url` is that of a
 *   file that has just come from the server.
 * @param {Listed[]} games @param {Record<string, Listed>} gameById
 * @param {string[]} order The installed ids. Their files may arrive in any order.
 */
export async function addToHome({ meta, url, load }, games, gameById, order) {
  // Some browsers can parse this code and still lack the methods that it calls.
  if (!Array.prototype.at) throw new Error('This browser is too old');
  if (gameById[meta.id]) return;
  const index = () => games.findIndex((game) => game.meta.id === meta.id);
  /** @param {Listed[]} entries None, or one. */
  const list = (...entries) => {
    if (index() >= 0) games.splice(index(), 1);
    const later = order.slice(order.indexOf(meta.id) + 1);
    const place = games.findIndex((game) => later.includes(game.meta.id));
    games.splice(place < 0 ? games.length : place, 0, ...entries);
    return redrawHome();
  };
  const opener = () => document.querySelectorAll('.gcard')[index()]?.querySelector('.gcard-main');
  let isWanted = false;
  /** @param {MouseEvent} click */
  const holdTap = (click) => {
    isWanted = Boolean(opener()?.contains(/** @type {Node} */ (click.target)));
    if (!isWanted) return;
    click.stopPropagation();
    opener()?.animate({ opacity: [1, 0.4, 1] }, { duration: 900, iterations: Infinity });
  };
  const home = isSlow(url) ? document.getElementById('game-list') : null;
  home?.addEventListener('click', holdTap, true);
  if (home) list({ meta });
  try {
    const Cls = await load();
    if (Cls.meta.id !== meta.id) throw new Error('Another game was loaded');
    gameById[meta.id] = Cls;
    await list(Cls);
  } catch (error) {
    if (home) await list();
    throw error;
  } finally {
    home?.removeEventListener('click', holdTap, true);
  }
  if (isWanted && isHomeShowing()) /** @type {HTMLElement} */ (opener()).click();
}

/** @param {string} url */
function isSlow(url) {
  const [timing] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(url));
  return timing?.responseEnd - timing?.requestStart > SLOW_LINK_MS;
}

const isHomeShowing = () => globalThis.CSS && document.querySelector('#home:not(.hidden) .gcard');

/** On the home screen, the app's Back button only draws the list of games again. */
async function redrawHome() {
  // Replacing a card under a finger would swallow that tap.
  while (isHomeShowing() && document.querySelector('#game-list:active')) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  if (!isHomeShowing()) return;
  const buttons = () => [...document.querySelectorAll('#game-list button')];
  const focused = buttons().indexOf(/** @type {Element} */ (document.activeElement));
  document.getElementById('btn-back')?.click();
  /** @type {HTMLElement | undefined} */ (buttons()[focused])?.focus();
}
