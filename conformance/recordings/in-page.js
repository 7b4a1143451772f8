// Replays geometry.jsonl, and sets the table for each line of pointer.jsonl.

import { Fans, formatPile, PlainYukon } from './games.js';
import { importCore, observeEach } from './host.js';

/** @typedef {import('../../upstream/stand-in/js/engine.js').Game} Game */
/** @typedef {Record<string, Record<string, import('../../upstream/stand-in/js/engine.js').Layout>>} Layouts */
/** @typedef {{layout: string, table: number[], hand?: string, bigFont?: boolean}} Setting */
/** @typedef {Setting & {piles: {cards: string}[], counts: object}} GeometryLine */

/** @type {typeof import('../../upstream/stand-in/js/render.js')} */
const { Renderer } = await importCore('render');

/** @param {GeometryLine[]} lines @param {Layouts} layouts */
export function observeGeometry(lines, layouts) {
  return observeEach(lines, (line) => {
    const game = new (line.layout === 'fans' ? Fans : PlainYukon)(1).boot();
    const p = line.piles.map(({ cards }) => (cards ? cards.split(' ') : []));
    game.restore({ ...game.snapshot(), p });
    return measure(show(game, line, layouts), game, Object.keys(line.counts));
  });
}

/**
 * Shows a fresh deal for the mouse to press.
 * @param {Setting & {deal: number, press: number[]}} line @param {Layouts} layouts
 * @returns {() => Promise<object>} To call once the mouse is up.
 */
export function preparePress(line, layouts) {
  const game = new PlainYukon(line.deal).boot();
  const table = show(game, line, layouts);
  const pressed = document.elementFromPoint(line.press[0], line.press[1])?.closest('.card');
  let nudged = false;
  // A nudge is brief, and a busy machine could miss it by looking afterwards.
  new MutationObserver(() => {
    nudged ||= table.querySelector('.nudge') !== null;
  }).observe(table, { subtree: true, attributeFilter: ['class'] });
  return async () => {
    await new Promise(requestAnimationFrame);
    return { card: pressed?.getAttribute('data-id'), actions: game.actions, nudged };
  };
}

/** @param {Game} game @param {Setting} setting @param {Layouts} layouts */
function show(game, { layout, table: [width, height], hand = 'right', bigFont = false }, layouts) {
  game.layout = (orientation) => structuredClone(layouts[layout][orientation]);
  const table = document.createElement('div');
  table.id = 'table';
  Object.assign(table.style, { width: `${width}px`, height: `${height}px` });
  document.body.replaceChildren(table);
  document.body.classList.toggle('big-font', bigFont);
  document.body.classList.toggle('hand-left', hand === 'left');
  new Renderer(table, () => ({ hand, bigFont })).setGame(game, { deal: false });
  return table;
}

/** @param {HTMLElement} table @param {Game} game @param {string[]} selectors */
function measure(table, game, selectors) {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (table.querySelector(selector));
  const [card, extra] = [find('.card:not(.buried)'), find('.extra')];
  return {
    card: [card.offsetWidth, card.offsetHeight],
    narrow: table.classList.contains('narrow'),
    piles: game.piles.map((pile) => ({
      id: pile.id,
      z: pile.meta.z ?? 0,
      at: locate(table, find(`.pile[data-pile="${pile.id}"]`)),
      cards: formatPile(pile),
      cardsAt: pile.cards.map(({ id }) => locate(table, find(`.card[data-id="${id}"]`))),
    })),
    counts: Object.fromEntries(selectors.map((one) => [one, table.querySelectorAll(one).length])),
    extra: extra && [...locate(table, extra).slice(0, 2), extra.offsetWidth],
  };
}

/** @param {HTMLElement} table @param {HTMLElement} element @returns {number[]} x, y and z-index. */
function locate(table, element) {
  const z = Number(getComputedStyle(element).zIndex);
  const [box] = element.getClientRects();
  if (box) return [box.x - table.offsetLeft, box.y - table.offsetTop].map(Math.round).concat(z);
  // A host is free not to draw a buried card, which then has no box.
  const { e: x, f: y } = new DOMMatrix(element.style.transform);
  return [x, y, z];
}
