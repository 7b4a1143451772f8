// A sheet of buttons over the table: a column's cards, or the places a card can go.

import { TEXT } from '../text.js';
import { create } from './elements.js';

const HEADER_PX = 36;
const MARGIN_PX = 6;
const ARROW_STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The grid that gives `count` buttons the best size: one that reads downwards like the column
 * itself, in as few strips as leave each button comfortable.
 * @param {number} count @param {number} width @param {number} height @param {number} widest
 */
function bestGrid(count, width, height, widest) {
  let best = { rows: count, width: 0, height: 0, comfort: 0 };
  for (let strips = 1; strips <= count; strips++) {
    const rows = Math.ceil(count / strips);
    const size = { width: Math.min(widest, width / strips), height: Math.min(48, height / rows) };
    const comfort = Math.min(size.width / 1.4, size.height, 42);
    if (comfort > best.comfort) best = { rows, ...size, comfort };
  }
  return best;
}

export class Sheet {
  /** @type {HTMLElement | null} */
  #element = null;
  /** @type {Element | null} */
  #opener = null;
  /** Whether a new press has begun, so that the gesture which opened the sheet picks nothing. */
  #isArmed = false;
  #arrange = () => {};

  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
  }

  get isOpen() {
    return this.#element !== null;
  }

  /**
   * @param {object} contents
   * @param {string} contents.title
   * @param {HTMLButtonElement[]} contents.buttons
   * @param {number} contents.first The button that gets the focus.
   * @param {number} contents.widest In pixels, for one button.
   * @param {() => number} contents.centre Where across the table it belongs.
   */
  open({ title, buttons, first, widest, centre }) {
    this.close();
    this.#opener = document.activeElement;
    this.#isArmed = false;
    const closer = create('button', { class: 'column-view-close', 'aria-label': TEXT.close }, '×');
    const grid = create('div', { class: 'column-view-grid' }, ...buttons);
    const header = create('div', { class: 'column-view-title' }, create('span', {}, title), closer);
    const box = create('div', { class: 'column-view-box' }, header, grid);
    const labels = { role: 'dialog', 'aria-label': title };
    const sheet = create('div', { class: 'column-view', ...labels }, box);
    this.#element = this.table.appendChild(sheet);

    let rows = 1;
    this.#arrange = () => {
      const { clientWidth: width, clientHeight: height } = this.table;
      const room = [width - 2 * MARGIN_PX, height - 2 * MARGIN_PX - HEADER_PX];
      const best = bestGrid(buttons.length, room[0], room[1], widest);
      rows = best.rows;
      grid.style.setProperty('--rows', String(rows));
      grid.style.setProperty('--cell-width', `${Math.floor(best.width)}px`);
      grid.style.setProperty('--cell-height', `${Math.floor(best.height)}px`);
      const left = Math.min(centre() - box.offsetWidth / 2, width - box.offsetWidth);
      box.style.left = `${Math.max(0, left)}px`;
    };
    this.#arrange();

    sheet.addEventListener('pointerdown', (event) => {
      this.#isArmed = true;
      event.stopPropagation();
    });
    sheet.addEventListener('click', (event) => this.#filterClick(event), { capture: true });
    sheet.addEventListener('keydown', (event) => this.#onKey(event, [...buttons, closer], rows));
    closer.addEventListener('click', () => this.close());
    buttons[first].focus({ preventScroll: true });
  }

  /** Call when the table's size has changed. */
  rearrange() {
    if (this.isOpen) this.#arrange();
  }

  close() {
    const hadFocus = this.#element?.contains(document.activeElement);
    this.#element?.remove();
    this.#element = null;
    if (hadFocus && this.#opener instanceof HTMLElement)
      this.#opener.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #filterClick(event) {
    const isFromPointer = event.detail > 0;
    if (isFromPointer && !this.#isArmed) event.stopPropagation();
    else if (event.target === this.#element) this.close();
  }

  /** @param {KeyboardEvent} event @param {HTMLElement[]} stops @param {number} rows */
  #onKey(event, stops, rows) {
    const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    const arrow = ARROW_STEPS[/** @type {keyof typeof ARROW_STEPS} */ (event.key)];
    if (event.key === 'Escape') this.close();
    else if (event.key === 'Tab')
      stops.at((at + (event.shiftKey ? -1 : 1)) % stops.length)?.focus();
    else if (arrow) stops[Math.min(at + arrow[0] + arrow[1] * rows, stops.length - 2)]?.focus();
    else if (!event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
