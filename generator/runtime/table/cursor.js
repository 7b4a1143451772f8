// The table for keyboards and screen readers: one button for each pile, and a cursor on a card.

import { APP_DIALOG } from '../host/game-screen.js';
import { create, placeAt } from './elements.js';
import { keyName } from './keys.js';

/** @typedef {import('../../engine.js').Pile} Pile */

const KINDS_IN_ORDER = ['tableau', 'slot', 'cell', 'waste', 'stock', 'foundation'];
/** While one of these lies over the table, the keys belong to it. */
const COVERS = `dialog[open], .table-overlay, ${APP_DIALOG.backdrop}`;

export class Cursor {
  /** @type {Map<Pile, HTMLButtonElement>} */
  #buttons = new Map();
  #pile;
  /** The index of the card that the cursor is on. Any index past the end means the top card. */
  #wantedIdx = Infinity;
  /** @type {Element | null} The button last clicked. Though it has the focus, Enter plays a card. */
  #clicked = null;

  /** @param {import('./picker.js').Picker} picker @param {AbortSignal} signal */
  constructor(picker, signal) {
    this.picker = picker;
    const label = picker.words.say('table');
    this.element = create('div', { class: 'pile-keys', role: 'group', 'aria-label': label });
    [this.#pile] = this.#piles;
    for (const pile of this.#piles) {
      const button = create('button', { class: 'pile-key' });
      // A screen reader activates a button by clicking it, and sends no key.
      button.addEventListener('click', () => this.#open(pile));
      button.addEventListener('focus', () =>
        this.moveTo(pile, pile === this.#pile ? this.#wantedIdx : Infinity),
      );
      this.#buttons.set(pile, button);
    }
    /** @param {Event} event */
    const noteClick = ({ target }) => {
      const button = /** @type {Element} */ (target).closest?.('button');
      if (!button?.closest(`dialog, ${APP_DIALOG.box}`)) this.#clicked = button;
    };
    document.addEventListener('pointerdown', noteClick, { capture: true, signal });
    document.addEventListener('keydown', (event) => this.#onKey(event), { signal });
  }

  get #piles() {
    return KINDS_IN_ORDER.flatMap((kind) => this.picker.geometry.inOrder(kind));
  }

  get #idx() {
    const { cards } = this.#pile;
    const isColumn = this.picker.geometry.isColumn(this.#pile);
    const lowest = isColumn ? cards.findIndex((card) => card.faceUp) : cards.length - 1;
    return Math.max(lowest, Math.min(this.#wantedIdx, cards.length - 1));
  }

  /** @param {Pile} pile @param {number} [idx] */
  moveTo(pile, idx = Infinity) {
    this.#pile = pile;
    this.#wantedIdx = idx;
    this.draw();
    if (this.element.contains(document.activeElement)) this.focus();
  }

  focus() {
    this.#buttons.get(this.#pile)?.focus({ preventScroll: true });
  }

  /** Lays each button over the cards that it would move, and names a card that is hard to read. */
  draw() {
    const { geometry, speech } = this.picker;
    for (const [order, pile] of this.#piles.entries()) {
      const button = /** @type {HTMLElement} */ (this.#buttons.get(pile));
      const idx = pile === this.#pile ? this.#idx : pile.size - 1;
      const inPlace = this.element.children[order] ?? null;
      if (inPlace !== button) this.element.insertBefore(button, inPlace);
      placeAt(button, geometry.blockBox(pile, idx));
      button.tabIndex = pile === this.#pile ? 0 : -1;
      const isSqueezed = geometry.isSqueezed(pile, idx);
      button.dataset.name = isSqueezed ? this.picker.words.cardName(pile.cards[idx]) : '';
      button.setAttribute('aria-label', speech.describe(pile));
    }
  }

  /** @param {KeyboardEvent} event It is ours unless the focused element has a use for the key. */
  #onKey(event) {
    const key = keyName(event);
    if (key === 'tab') this.#clicked = null;
    const action = this.#actionFor(key, event.repeat);
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const { table, game } = this.picker.geometry;
    const focused = document.activeElement;
    const isOnButton = focused?.matches('a, button:not(.pile-key)') && focused !== this.#clicked;
    const isCovered = document.querySelector(COVERS);
    if (isCovered || !table.clientWidth || game.won || focused?.matches('input, textarea')) return;
    if (isOnButton && (key === 'enter' || key === ' ')) return;
    event.preventDefault();
    this.focus();
    action();
  }

  /** @param {string} key @param {boolean} isRepeat @returns {(() => void) | undefined} */
  #actionFor(key, isRepeat) {
    const { picker } = this;
    const column = /^\d$/.test(key) && picker.geometry.inOrder('tableau')[(Number(key) + 9) % 10];
    if (column) return () => this.moveTo(column);
    const play = () => isRepeat || picker.play(this.#pile, this.#idx);
    return {
      arrowleft: () => this.#stepPile(-1),
      arrowright: () => this.#stepPile(1),
      arrowup: () => this.#stepCard(-1),
      arrowdown: () => this.#stepCard(1),
      enter: play,
      ' ': play,
      v: () => this.#open(this.#pile),
    }[key];
  }

  /** @param {number} step */
  #stepPile(step) {
    const piles = this.#piles;
    this.moveTo(piles[(piles.indexOf(this.#pile) + step + piles.length) % piles.length]);
  }

  /** @param {number} step */
  #stepCard(step) {
    const { speech, marks } = this.picker;
    this.moveTo(this.#pile, this.#idx + step);
    const card = this.#pile.cards[this.#idx];
    if (!card?.faceUp) return;
    speech.speak(this.picker.words.cardName(card));
    marks.showParents(this.#pile, this.#idx);
    marks.fadeParents();
  }

  /** @param {Pile} pile */
  #open(pile) {
    const { picker } = this;
    if (picker.geometry.isColumn(pile))
      picker.showColumn(pile, pile === this.#pile ? this.#idx : 0);
    else picker.play(pile, pile.size - 1);
  }
}
