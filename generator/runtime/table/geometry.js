// Where the piles and cards lie, or are on their way to, in pixels from the table's corner.

import { columnOffsets } from './spread.js';

/** @typedef {import('../../engine.js').Pile} Pile */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */

const BOTTOM_MARGIN_PX = 4; // The host's own.
/** A strip thinner than this cannot be hit, however small its corner. */
const LEAST_STRIP_PX = 14;
/** How much of a corner's line must show for its rank to be read. */
const READABLE_SHARE = 0.9;

/** @param {Box} a @param {Box} b */
export const overlapOf = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** @param {Box} box @param {Point} point */
export const holds = (box, point) => overlapOf(box, { ...point, width: 0.1, height: 0.1 }) > 0;

export class Geometry {
  card = { width: 0, height: 0 };
  /** @type {Map<Pile, number[]>} For each pile that fans downwards, its cards' offsets. */
  #columns = new Map();
  #readablePx = LEAST_STRIP_PX;
  /** @type {Map<string | null, HTMLElement>} */
  #cards;
  /** @type {Map<string | null, HTMLElement>} */
  #outlines;

  /** @param {HTMLElement} table @param {import('../../engine.js').Game} game */
  constructor(table, game) {
    this.table = table;
    this.game = game;
    const by = (/** @type {string} */ name) => {
      const found = /** @type {HTMLElement[]} */ ([...table.querySelectorAll(`[${name}]`)]);
      return new Map(found.map((element) => [element.getAttribute(name), element]));
    };
    [this.#cards, this.#outlines] = [by('data-id'), by('data-pile')];
  }

  /** Call after the renderer has drawn. It keeps a card's `translate`, which does the spreading. */
  spread() {
    const { table, game } = this;
    const { clientWidth: width, clientHeight: height } = table;
    const style = getComputedStyle(table);
    const pixels = (/** @type {string} */ name) => parseFloat(style.getPropertyValue(name));
    this.card = { width: pixels('--cw'), height: pixels('--ch') };
    const corner = getComputedStyle(table.querySelector('.corner') ?? table);
    const cornerEnd = 0.04 * this.card.height + READABLE_SHARE * parseFloat(corner.fontSize);
    this.#readablePx = Math.max(LEAST_STRIP_PX, cornerEnd);

    const { piles } = game.layout(width > height ? 'landscape' : 'portrait');
    const hasLargeCorners = table.matches('.narrow, .big-font *');
    this.#columns.clear();
    const outlines = game.piles.map((pile) => this.boxOf(pile, -1));
    for (const [index, pile] of game.piles.entries()) {
      const { x, y } = outlines[index];
      const below = outlines.filter(
        (other) => other.y > y && Math.abs(other.x - x) < this.card.width,
      );
      const [room, freeRoom] = [height, Math.min(height, ...below.map((other) => other.y))].map(
        (end) => end - y - this.card.height - BOTTOM_MARGIN_PX,
      );
      const isColumn = pile.kind === 'tableau' && piles[pile.id]?.fan === 'down';
      const space = { room, freeRoom, cardHeight: this.card.height, hasLargeCorners };
      const { host, spread } = columnOffsets(pile.cards, space);
      if (isColumn) this.#columns.set(pile, spread);
      for (const idx of pile.cards.keys()) {
        const shift = isColumn ? spread[idx] - host[idx] : 0;
        const showing = isColumn ? (spread[idx + 1] - spread[idx]) / this.card.height : 1;
        const element = this.elementOf(pile, idx);
        element.style.translate = `0 ${shift}px`;
        element.classList.toggle('shows-half', showing >= 0.55 && showing < 1);
        element.classList.toggle('shows-corner', showing < 0.55);
      }
    }
  }

  /** @param {Pile} pile */
  isColumn(pile) {
    return this.#columns.has(pile);
  }

  /** @param {Pile} pile @param {number} [idx] With no card there, the pile's outline. */
  elementOf(pile, idx = pile.size - 1) {
    const element = this.#cards.get(pile.cards[idx]?.id) ?? this.#outlines.get(pile.id);
    return /** @type {HTMLElement} */ (element);
  }

  /** @param {Pile} pile @param {number} [idx] As for `elementOf`. @returns {Box} */
  boxOf(pile, idx = pile.size - 1) {
    const offsets = this.#columns.get(pile);
    const { e: x, f: y } = new DOMMatrix(this.elementOf(pile, offsets ? -1 : idx).style.transform);
    return { x, y: y + (offsets?.[idx] ?? 0), ...this.card };
  }

  /** @param {Pile} pile @param {number} idx @returns {Box} That card with all that lies on it. */
  blockBox(pile, idx) {
    const box = this.boxOf(pile, idx);
    return { ...box, height: this.boxOf(pile).y - box.y + box.height };
  }

  /** @param {Pile} pile @returns {Box} Where a drop means this pile: for a column, all the way down. */
  laneOf(pile) {
    if (!this.isColumn(pile)) return this.boxOf(pile);
    return { ...this.boxOf(pile, -1), height: 2 * this.table.clientHeight };
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.table.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Point} point The card that will lie uppermost there once all have come to rest. */
  cardAt(point) {
    const places = this.game.piles.flatMap((pile) => pile.cards.map((_, idx) => ({ pile, idx })));
    const depth = (/** @type {(typeof places)[0]} */ { pile, idx }) =>
      Number(this.elementOf(pile, idx).style.zIndex);
    const under = places.filter(({ pile, idx }) => holds(this.boxOf(pile, idx), point));
    return under.sort((a, b) => depth(a) - depth(b)).at(-1);
  }

  /** @param {string} kind The piles of that kind in reading order, whichever the player's hand. */
  inOrder(kind) {
    const piles = this.game.piles.filter((pile) => pile.kind === kind);
    const placed = piles.map((pile) => ({ pile, ...this.boxOf(pile, -1) }));
    return placed.sort((a, b) => a.y - b.y || a.x - b.x).map(({ pile }) => pile);
  }

  /**
   * Whether too little of the card shows to read its corner or to hit it. All the covered cards of
   * a column go by the mean of the face-up ones, which rounding makes differ by a pixel.
   * @param {Pile} pile @param {number} idx
   */
  isSqueezed(pile, idx) {
    const offsets = this.#columns.get(pile);
    const [first, last] = [pile.cards.findIndex((card) => card.faceUp), pile.size - 1];
    if (!offsets || first < 0 || Math.max(idx, first) >= last) return false;
    return offsets[last] - offsets[first] < this.#readablePx * (last - first);
  }
}
