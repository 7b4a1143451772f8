// The message over the table, with an optional button.

import { byId, onClick } from './dom.js';

/** @typedef {{label: string, accept: () => void}} Offer */

const LEAST_MS = 3000;
const MS_PER_CHARACTER = 60;

export class Notice {
  /** @type {Offer | undefined} */
  #offer;
  /** @type {{text: string, offer: Offer} | undefined} Comes back when a passing message ends. */
  #standing;
  #timer = 0;

  constructor() {
    onClick('btn-offer', () => this.#offer?.accept());
  }

  /** @param {string} text It passes by itself. A standing offer keeps its button meanwhile. */
  say(text) {
    const standing = this.#standing;
    this.#show(text, standing?.offer);
    const restore = () => this.#show(standing?.text ?? '', standing?.offer);
    this.#timer = window.setTimeout(restore, LEAST_MS + MS_PER_CHARACTER * text.length);
  }

  /** @param {string} text @param {Offer} offer It stands until `clear`. */
  offer(text, offer) {
    this.#standing = { text, offer };
    this.#show(text, offer);
  }

  clear() {
    this.#standing = undefined;
    this.#show('');
  }

  /** @param {string} text @param {Offer} [offer] */
  #show(text, offer) {
    clearTimeout(this.#timer);
    this.#offer = offer;
    byId('message').textContent = text;
    byId('notice').classList.toggle('is-showing', text !== '');
    byId('notice').classList.toggle('has-offer', Boolean(offer));
    byId('btn-offer').textContent = offer?.label ?? '';
    byId('btn-offer').classList.toggle('hidden', !offer);
  }
}
