// The table for keyboards and screen readers: one button for each pile, and a cursor on a card.

import { cardName } from '../../../cards.js';
import { TEXT } from '../text.js';
import { cardSize, create, isSqueezed, placeOf } from './elements.js';
import { spokenCard, spokenPile } from './speech.js';

/** @typedef {import('../../../engine.js').Pile} Pile */

export class Cursor {
  /** @type {Map<Pile, HTMLButtonElement>} */
  #buttons = new Map();
  #pile;
  /** Beyond the pile's end, it means the top card. */
  #wanted = Infinity;

  /** @param {import('./picker.js').Picker} picker @param {(text: string) => void} speak */
  constructor(picker, speak) {
    this.picker = picker;
    this.speak = speak;
    const { game } = picker;
    this.#pile = game.tableau[0];
    for (const pile of [...game.tableau, ...game.foundations]) {
      const button = create('button', { class: 'pile-key' });
      // A screen reader's own cursor clicks, where a keyboard presses keys.
      button.addEventListener('click', () => this.#open(pile));
      button.addEventListener('focus', () =>
        pile === this.#pile ? this.draw() : this.moveTo(pile),
      );
      this.#buttons.set(pile, button);
    }
    const attributes = { class: 'pile-keys', role: 'group', 'aria-label': TEXT.table };
    this.element = create('div', attributes, ...this.#buttons.values());
    this.element.addEventListener('keydown', (event) => this.#onKey(event));
  }

  get #idx() {
    const { cards, kind } = this.#pile;
    const lowest = kind === 'tableau' ? cards.findIndex((card) => card.faceUp) : cards.length - 1;
    return Math.max(lowest, Math.min(this.#wanted, cards.length - 1));
  }

  /** @param {Pile} pile @param {number} [idx] */
  moveTo(pile, idx = Infinity) {
    this.#pile = pile;
    this.#wanted = idx;
    this.draw();
    if (this.element.contains(document.activeElement)) this.focus();
  }

  focus() {
    this.#buttons.get(this.#pile)?.focus({ preventScroll: true });
  }

  /** The ring goes round the block that would move, and names its card if that is hard to read. */
  draw() {
    const { table, game } = this.picker;
    const { height } = cardSize(table);
    for (const [pile, button] of this.#buttons) {
      const idx = pile === this.#pile ? this.#idx : pile.size - 1;
      const { x, y } = placeOf(table, pile, idx);
      button.tabIndex = pile === this.#pile ? 0 : -1;
      button.style.transform = `translate(${x}px, ${y}px)`;
      button.style.height = `${placeOf(table, pile, pile.size - 1).y - y + height}px`;
      button.dataset.name = isSqueezed(table, pile, idx) ? cardName(pile.cards[idx]) : '';
      button.setAttribute('aria-label', spokenPile(game, pile));
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const column = /^\d$/.test(key) && this.picker.game.tableau[(Number(key) + 9) % 10];
    if (column) this.moveTo(column);
    else if (key === 'arrowleft' || key === 'arrowright') this.#across(key === 'arrowleft');
    else if (key === 'arrowup' || key === 'arrowdown') this.#along(key === 'arrowup' ? -1 : 1);
    else if (key === 'enter' || key === ' ') this.#play(event);
    else if (key === 'v') this.#open(this.#pile);
    else return;
    event.preventDefault();
  }

  /** @param {boolean} isLeftwards */
  #across(isLeftwards) {
    const { table, game } = this.picker;
    const [first, second] = game.tableau.map((pile) => placeOf(table, pile, -1).x);
    const isMirrored = first > second;
    const piles = [...this.#buttons.keys()];
    const step = isLeftwards === isMirrored ? 1 : -1;
    this.moveTo(piles[(piles.indexOf(this.#pile) + step + piles.length) % piles.length]);
  }

  /** @param {number} step */
  #along(step) {
    this.moveTo(this.#pile, this.#idx + step);
    const card = this.#pile.cards[this.#idx];
    if (card) this.speak(spokenCard(card));
  }

  /** @param {KeyboardEvent} event */
  #play({ repeat }) {
    if (!repeat && !this.#pile.empty) this.picker.play(this.#pile, this.#idx);
  }

  /** @param {Pile} pile */
  #open(pile) {
    if (pile.kind === 'tableau') this.picker.showColumn(pile, pile === this.#pile ? this.#idx : 0);
    else if (!pile.empty) this.picker.play(pile, pile.size - 1);
  }
}
