// Where the piles and cards lie, in pixels from the table's corner. A card that is still moving
// counts as having arrived.

import { BOTTOM_MARGIN_PX, elementsIn, measure, placeOf } from '../host/renderer.js';
import { columnOffsets } from './spread.js';

/** @typedef {import('../../engine.js').Pile} Pile */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */

/** A finger cannot hit a card of which less than this shows. */
const LEAST_SHOWING_PX = 14;
/** How much of the text in a card's corner must show for it to be read. */
const READABLE_SHARE = 0.9;

/** The area that they share. @param {Box} a @param {Box} b */
export const overlapOf = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** @param {Box} box @param {Point} point */
export const contains = (box, point) => overlapOf(box, { ...point, width: 0.1, height: 0.1 }) > 0;

export class Geometry {
  card = { width: 0, height: 0 };
  /** @type {Map<Pile, number[]>} For each pile that fans downwards, its cards' offsets. */
  #columns = new Map();
  #readablePx = LEAST_SHOWING_PX;
  #elements;

  /** @param {HTMLElement} table @param {import('../../engine.js').Game} game */
  constructor(table, game) {
    this.table = table;
    this.game = game;
    this.#elements = elementsIn(table);
  }

  /** Spaces the columns' cards out with CSS `translate`, which the renderer leaves alone. */
  spread() {
    const { table, game } = this;
    const height = table.clientHeight;
    const measurements = measure(table);
    const { card, corner, orientation } = measurements;
    this.card = card;
    this.#readablePx = Math.max(LEAST_SHOWING_PX, corner.top + READABLE_SHARE * corner.height);

    const { piles } = game.layout(orientation);
    this.#columns.clear();
    const outlines = game.piles.map((pile) => this.boxOf(pile, -1));
    for (const [index, pile] of game.piles.entries()) {
      const { x, y } = outlines[index];
      const below = outlines.filter((other) => other.y > y && Math.abs(other.x - x) < card.width);
      const spaceTo = (/** @type {number} */ end) => end - y - card.height - BOTTOM_MARGIN_PX;
      const nextPile = Math.min(height, ...below.map((other) => other.y));
      const isColumn = pile.kind === 'tableau' && piles[pile.id]?.fan === 'down';
      const spaces = { onTable: spaceTo(height), abovePiles: spaceTo(nextPile) };
      const { host, spread } = columnOffsets(pile.cards, measurements, spaces);
      if (isColumn) this.#columns.set(pile, spread);
      for (const idx of pile.cards.keys()) {
        const shift = isColumn ? spread[idx] - host[idx] : 0;
        const showing = isColumn ? (spread[idx + 1] - spread[idx]) / card.height : 1;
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

  /** @param {Pile} pile @param {number} [idx] With no card there, as at -1, gives the outline. */
  elementOf(pile, idx = pile.size - 1) {
    const { cards, outlines } = this.#elements;
    return /** @type {HTMLElement} */ (cards.get(pile.cards[idx]?.id) ?? outlines.get(pile.id));
  }

  /** @param {Pile} pile @param {number} [idx] As for `elementOf`. @returns {Box} */
  boxOf(pile, idx = pile.size - 1) {
    const offsets = this.#columns.get(pile);
    const { x, y } = placeOf(this.elementOf(pile, offsets ? -1 : idx));
    return { x, y: y + (offsets?.[idx] ?? 0), ...this.card };
  }

  /** @param {Pile} pile @param {number} idx @returns {Box} That card with all that lies on it. */
  blockBox(pile, idx) {
    const box = this.boxOf(pile, idx);
    return { ...box, height: this.boxOf(pile).y - box.y + box.height };
  }

  /** @param {Pile} pile @returns {Box} Where a drop counts for it. A column's has no end. */
  dropZoneOf(pile) {
    if (!this.isColumn(pile)) return this.boxOf(pile);
    return { ...this.boxOf(pile, -1), height: 2 * this.table.clientHeight };
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.table.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** The card that will be on top at that point once all have stopped moving. @param {Point} point */
  cardAt(point) {
    const places = this.game.piles.flatMap((pile) => pile.cards.map((_, idx) => ({ pile, idx })));
    const depth = (/** @type {(typeof places)[0]} */ { pile, idx }) =>
      placeOf(this.elementOf(pile, idx)).z;
    const under = places.filter(({ pile, idx }) => contains(this.boxOf(pile, idx), point));
    return under.sort((a, b) => depth(a) - depth(b)).at(-1);
  }

  /** The piles of that kind in reading order, as they are drawn. @param {string} kind */
  inOrder(kind) {
    const piles = this.game.piles.filter((pile) => pile.kind === kind);
    const placed = piles.map((pile) => ({ pile, ...this.boxOf(pile, -1) }));
    return placed.sort((a, b) => a.y - b.y || a.x - b.x).map(({ pile }) => pile);
  }

  /** The pile's number among those of its kind, from 1 and in reading order. @param {Pile} pile */
  numberOf(pile) {
    return this.inOrder(pile.kind).indexOf(pile) + 1;
  }

  /**
   * Whether too little of the card shows to read it or to hit it. Rounding makes the gaps in a column
   * differ by a pixel, so every covered card is judged by the mean gap between the face-up ones.
   * @param {Pile} pile @param {number} idx
   */
  isSqueezed(pile, idx) {
    const offsets = this.#columns.get(pile);
    const [first, last] = [pile.cards.findIndex((card) => card.faceUp), pile.size - 1];
    if (!offsets || first < 0 || Math.max(idx, first) >= last) return false;
    return offsets[last] - offsets[first] < this.#readablePx * (last - first);
  }
}
