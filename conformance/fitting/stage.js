// The game on show: its elements, its settings, and long columns made for it.

import { faultOfOptions, optionsOf } from '../checking/options.js';
import { Session } from '../checking/session.js';

/** @typedef {import('../../upstream/stand-in/js/engine.js').Game} Game */
/** @typedef {import('../../upstream/stand-in/js/engine.js').Pile} Pile */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{length: number, column: number} | {deals: number} | null} Arrangement Null is the opening deal. */

/** @type {{game: Game, renderer: import('../../upstream/stand-in/js/render.js').Renderer, settings?: object, options?: object}} */
const sol = Reflect.get(window, '__sol');
export const { game, renderer } = sol;
export const table = /** @type {HTMLElement} */ (document.getElementById('table'));
const opening = JSON.stringify(game.snapshot());
const Cls = /** @type {any} */ (game.constructor);
const offered = faultOfOptions(Cls) ? [] : optionsOf(Cls);
/** A built page does not say which it gave, and the game may have added some of its own. */
const options =
  sol.options ??
  Object.fromEntries(
    Object.entries(game.options).filter(([it]) => offered.some(({ key }) => key === it)),
  );

/** For other games of the same kind, played out of sight. @type {import('../checking/session.js').Subject} */
export const subject = {
  Cls,
  Game: Cls,
  mulberry32: (seed) => new Cls(seed, {}).rng,
  options,
};

export const declared = () => ({
  options: offered,
  exceptions: [Cls.meta?.exceptions ?? []].flat().map(String),
});

export const hasStock = () => game.piles.some(({ kind, size }) => kind === 'stock' && size > 0);

/** Painting is most of the work, and only a screenshot needs it. */
export function stopPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('#table * { transition: none !important; animation: none !important; }');
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  paint(false);
}

/** @param {boolean} isPainted */
export function paint(isPainted) {
  table.style.opacity = isPainted ? '' : '0';
}

/** @param {Box[]} boxes @returns {Box} The least that holds them all. */
export function hull(boxes) {
  const [x, y] = [Math.min(...boxes.map((b) => b.x)), Math.min(...boxes.map((b) => b.y))];
  const width = Math.max(...boxes.map((b) => b.x + b.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((b) => b.y + b.height)) - y };
}

/** @param {Element} element @returns {Box} */
export function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** @param {string} attribute */
function elementsBy(attribute) {
  const elements = [...table.querySelectorAll(`[${attribute}]`)];
  const byId = new Map(elements.map((element) => [element.getAttribute(attribute), element]));
  return (/** @type {{id: string}} */ { id }) => /** @type {HTMLElement} */ (byId.get(id));
}

export const cardElement = elementsBy('data-id');
export const pileElement = elementsBy('data-pile');

/** The piles that fan downwards in the present orientation. */
export function columns() {
  const { piles } = game.layout(table.clientWidth > table.clientHeight ? 'landscape' : 'portrait');
  return game.piles.filter((pile) => pile.kind === 'tableau' && piles[pile.id]?.fan === 'down');
}

/** @param {{hand: string, bigFont: boolean}} wanted */
export function applySettings({ hand, bigFont }) {
  if (sol.settings) {
    Object.assign(sol.settings, { hand, bigFont });
    document.body.classList.toggle('big-font', bigFont);
    document.body.classList.toggle('hand-left', hand === 'left');
  } else {
    for (const [name, state] of Object.entries({
      hand: { value: hand },
      bigFont: { checked: bigFont },
    })) {
      const control = document.querySelector(`[name="${name}"]`);
      if (!control) throw new Error(`The page has no setting named ${name}`);
      Object.assign(control, state).dispatchEvent(new Event('change', { bubbles: true }));
    }
  }
  renderer.relayout();
}

/** @param {number} count Of taps on the stock. */
function afterDeals(count) {
  const session = new Session(subject, 1);
  const stock = session.game.piles.find(({ kind }) => kind === 'stock');
  for (let i = 0; stock && i < count; i++) session.perform(`tap:${session.notation.pile(stock)}`);
  return session.game.snapshot();
}

/**
 * Deals from the stock, or lengthens a column with the top cards of the fullest other piles.
 * @param {Arrangement} arrangement
 */
export async function arrange(arrangement) {
  /** @type {import('../../upstream/stand-in/js/engine.js').Snapshot} */
  const snap =
    arrangement && 'deals' in arrangement ? afterDeals(arrangement.deals) : JSON.parse(opening);
  if (arrangement && 'column' in arrangement) {
    const long = snap.p[game.piles.indexOf(columns()[arrangement.column])];
    const others = snap.p.filter((names) => names !== long);
    others[0].push(...long.splice(arrangement.length));
    while (long.length < arrangement.length) {
      others.sort((a, b) => b.length - a.length);
      long.push(String(others[0].pop()).replace(/^-/, ''));
    }
    for (const pile of columns()) {
      const names = snap.p[game.piles.indexOf(pile)];
      names.push(...names.splice(-1).map((name) => name.replace(/^-/, '')));
    }
  }
  game.restore(snap);
  renderer.sync(true); // Transitions are off, and this restyles far less than sync(false).
  await Promise.resolve(); // Whatever watches the table has its turn first.
}
