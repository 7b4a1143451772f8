// Finding the renderer's elements, and making our own.

/** @typedef {import('../../../engine.js').Pile} Pile */

/** Under this many pixels, a card's corner is too cut to read or to hit. */
const READABLE_PX = 14;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function create(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Where a card lies, or is on its way to; for a missing card, where the pile's outline is.
 * @param {HTMLElement} table @param {Pile} pile @param {number} idx
 */
export function placeOf(table, pile, idx) {
  const card = pile.cards[idx];
  const selector = card ? `.card[data-id="${card.id}"]` : `.pile[data-pile="${pile.id}"]`;
  const element = /** @type {HTMLElement | null} */ (table.querySelector(selector));
  const { e: x, f: y } = new DOMMatrix(element?.style.transform);
  return { x, y };
}

/** @param {HTMLElement} table */
export function cardSize(table) {
  const style = getComputedStyle(table);
  const [width, height] = ['--cw', '--ch'].map((name) => parseFloat(style.getPropertyValue(name)));
  return { width, height };
}

/**
 * Whether too little of the card shows. A face-down card counts if the face-up ones are squeezed.
 * @param {HTMLElement} table @param {Pile} pile @param {number} idx
 */
export function isSqueezed(table, pile, idx) {
  const first = Math.max(
    idx,
    pile.cards.findIndex((card) => card.faceUp),
  );
  if (pile.kind !== 'tableau' || first >= pile.size - 1) return false;
  return placeOf(table, pile, first + 1).y - placeOf(table, pile, first).y < READABLE_PX;
}
