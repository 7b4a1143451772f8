// A layer of buttons over the table, which holds the focus until it is closed.

import { create } from './elements.js';
import { keyName } from './keys.js';
import { forgetLastTap, guardSecondTap } from './second-tap.js';

/** @typedef {import('./contents.js').Contents} Contents */

/** @type {Record<string, number>} How many buttons each key moves the focus by. */
const STEPS = {
  arrowup: -1,
  arrowleft: -1,
  arrowdown: 1,
  arrowright: 1,
  pageup: -8,
  pagedown: 8,
  home: -Infinity,
  end: Infinity,
};

export class Overlay {
  /** @type {(Contents & {element: HTMLElement, opener: Element | null}) | null} */
  #open = null;

  /** @param {HTMLElement} table @param {() => void} onClose */
  constructor(table, onClose) {
    this.table = table;
    this.onClose = onClose;
  }

  get isOpen() {
    return this.#open !== null;
  }

  /** @param {Contents} contents */
  open(contents) {
    this.close();
    const { name, label, children, choices, closeButton, focusIndex, onTapOutside } = contents;
    const attributes = { class: `table-overlay ${name}`, role: 'dialog', 'aria-label': label };
    const element = this.table.appendChild(create('div', attributes, ...children));
    this.#open = { ...contents, element, opener: document.activeElement };
    guardSecondTap();

    // The press that opened the overlay ends in a click on it, which must not choose anything.
    let wasPressed = false;
    element.addEventListener('pointerdown', (event) => {
      wasPressed = true;
      event.stopPropagation();
    });
    /** @param {MouseEvent} click */
    const filterClick = (click) => {
      const isByPointer = click.detail > 0;
      if (isByPointer && !wasPressed) return click.stopPropagation();
      if (!wasPressed) forgetLastTap();
      if (click.target !== element && click.target !== closeButton) return;
      this.close();
      if (click.target === element) onTapOutside?.(click);
    };
    element.addEventListener('click', filterClick, { capture: true });
    element.addEventListener('keydown', (event) => this.#onKey(event, choices, closeButton));
    contents.arrange();
    choices[focusIndex].focus({ preventScroll: true });
  }

  rearrange() {
    const focused = document.activeElement;
    this.#open?.arrange();
    if (this.#open && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  close() {
    if (!this.#open) return;
    const { element, opener } = this.#open;
    const hadFocus = element.contains(document.activeElement);
    this.#open = null;
    element.remove();
    guardSecondTap();
    this.onClose();
    if (hadFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event @param {HTMLElement[]} choices @param {HTMLElement} closeButton */
  #onKey(event, choices, closeButton) {
    const [key, stops] = [keyName(event), [...choices, closeButton]];
    const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    if (key === 'escape' || (key === 'v' && !event.repeat)) this.close();
    else if (key === 'tab') stops.at((at + (event.shiftKey ? -1 : 1)) % stops.length)?.focus();
    else if (STEPS[key])
      choices[Math.max(0, Math.min(at + STEPS[key], choices.length - 1))].focus();
    else if (!event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
