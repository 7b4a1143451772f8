// The page's side of <yukon-game>: the messages to and from the article whose frame it is in.

import { asked } from './address.js';

/** @typedef {import('./state/types.js').Seat} Seat */
/**
 * @typedef {object} Welcome
 * @property {Seat | null} seat
 * @property {boolean} isReturning
 * @property {[string, string][] | null} stored The article's copy of the record, if it keeps one.
 */

/** embed.js has the same. A message with any other is ignored. */
const PROTOCOL = { protocol: 'yukon-module', version: 1 };
const PATIENCE_MS = 3000;

export class Article {
  /** This table's name among the article's. */
  table = asked('table') ?? '';
  /** @type {Map<string, (value: any) => void>} */
  #listeners = new Map();
  /** @type {Map<string, unknown>} The last value of each type of message. */
  #heard = new Map();
  #origin;
  #game;

  /** @param {string} origin The article's. @param {string} game Its id. */
  constructor(origin, game) {
    this.#origin = origin;
    this.#game = game;
    addEventListener('message', ({ source, origin: sender, data }) => {
      const isOurs = data?.protocol === PROTOCOL.protocol && data.version === PROTOCOL.version;
      if (source !== parent || sender !== origin || !isOurs) return;
      this.#heard.set(data.type, data.value);
      this.#listeners.get(data.type)?.(data.value);
    });
  }

  /** @param {string} type @param {(value: any) => void} listener It hears a missed message at once. */
  on(type, listener) {
    this.#listeners.set(type, listener);
    if (this.#heard.has(type)) listener(this.#heard.get(type));
  }

  /** @param {string} type @param {object} [detail] */
  tell(type, detail) {
    const message = { ...PROTOCOL, type, detail: { game: this.#game, ...detail } };
    // An article opened from a file has no origin to name.
    parent.postMessage(message, this.#origin === 'null' ? '*' : this.#origin);
  }

  /** @returns {Promise<Welcome | undefined>} Nothing from an article that has not named the table. */
  greet() {
    return this.#ask('welcome');
  }

  /** @returns {Promise<string | undefined>} The article's address as it is now, for a link to this table. */
  async link() {
    const link = await this.#ask('link');
    return /^https?:/.test(link) ? link : undefined;
  }

  /** @param {Seat} seat @param {number} dealt The number of the deal in play. */
  keepSeat(seat, dealt) {
    const { deal, moves } = seat.address;
    this.tell('seat', { seat, deal: deal ?? String(dealt), moves, options: seat.options });
  }

  /**
   * The article's storage. A browser may forget a cross-site frame's own when it quits.
   * @param {[string, string][]} stored @returns {import('./record/types.js').TextStorage}
   */
  storageOf(stored) {
    const texts = new Map(stored);
    /** @type {((key: string) => void)[]} */
    const listeners = [];
    // A write is answered later, so a failure is known only from the next one on.
    let isFull = false;
    this.on('full', (value) => {
      isFull = value;
    });
    this.on('stored', ({ key, text }) => {
      if (text === null) texts.delete(key);
      else texts.set(key, text);
      for (const listener of listeners) listener(key);
    });
    return {
      keys: () => [...texts.keys()],
      get: (key) => texts.get(key) ?? null,
      set: (key, text) => {
        if (text === null) texts.delete(key);
        else texts.set(key, text);
        this.tell('store', { key, text });
        return !isFull;
      },
      onChange: (listener) => listeners.push(listener),
    };
  }

  /** @param {string} type @returns {Promise<any>} */
  async #ask(type) {
    if (!this.table) return this.#heard.get(type);
    return new Promise((resolve) => {
      this.#listeners.set(type, resolve);
      setTimeout(resolve, PATIENCE_MS);
      this.tell(type);
    });
  }
}
