// Where the page stands: in a tab or a plain frame of its own, or in an article's <yukon-game>. That
// decides where the record is stored, and who remembers what this table has in play.

import { asked } from './address.js';
import { Article } from './article.js';

/** @typedef {import('./record/types.js').TextStorage} TextStorage */
/** @typedef {import('./state/types.js').Seat} Seat */
/**
 * @typedef {object} Place
 * @property {TextStorage[]} storages The page's own comes first.
 * @property {Seat | null} seat
 * @property {boolean} isReturning Whether to go on from the seat, whatever the address asks for.
 * @property {(seat: Seat, deal: number) => void} keepSeat
 * @property {Article} [article]
 */

/** @param {'localStorage' | 'sessionStorage'} name It may be blocked or full. @returns {TextStorage} */
function webStorage(name) {
  /** @template T @param {(storage: Storage) => T} use */
  const access = (use) => {
    try {
      return use(window[name]);
    } catch {
      return undefined;
    }
  };
  return {
    keys: () => access(Object.keys) ?? [],
    get: (key) => access((storage) => storage.getItem(key)) ?? null,
    set: (key, text) =>
      access((storage) => {
        if (text === null) storage.removeItem(key);
        else storage.setItem(key, text);
        return true;
      }) ?? false,
    onChange: (listener) => addEventListener('storage', ({ key }) => key && listener(key)),
  };
}

/** @param {string} game Its id. @returns {Omit<Place, 'storages'>} */
function seatInTab(game) {
  const session = webStorage('sessionStorage');
  // The plain frames of one article share the tab's storage.
  const frame = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window);
  const key = `yukon-module seat ${location.pathname} ${game} ${frame}`;
  const request = JSON.stringify({ deal: asked('deal'), moves: asked('moves') });
  let kept = { request: '', seat: /** @type {Seat | null} */ (null) };
  try {
    kept = JSON.parse(String(session.get(key))) ?? kept;
  } catch {
    // Without a seat, the record still has every game.
  }
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  // When its article is reloaded, a frame is given its first address again.
  const isAgain = visit?.type !== 'navigate' || (window !== parent && asked('deal') === null);
  return {
    seat: kept.seat,
    isReturning: isAgain && [kept.request, JSON.stringify(kept.seat?.address)].includes(request),
    keepSeat: (seat) => session.set(key, JSON.stringify({ request, seat })),
  };
}

/** @param {string} game Its id. @returns {Promise<Place>} */
export async function findPlace(game) {
  const storages = [webStorage('localStorage')];
  const origin = window === parent ? null : asked('embed');
  if (!origin || !/^(https?:\/\/[^/\s]+|null)$/.test(origin))
    return { storages, ...seatInTab(game) };
  const article = new Article(origin, game);
  const welcome = await article.greet();
  if (!welcome) return { storages, article, ...seatInTab(game) };
  if (welcome.stored) storages.push(article.storageOf(welcome.stored));
  const { seat, isReturning } = welcome;
  return { storages, article, seat, isReturning, keepSeat: (...kept) => article.keepSeat(...kept) };
}

/**
 * Asks the browser not to clear the record to make room, or for want of visits. Firefox would ask
 * the player, who has not asked for anything.
 */
export function askToPersist() {
  if (!navigator.userAgent.includes('Firefox/')) navigator.storage?.persist?.().catch(() => {});
}
