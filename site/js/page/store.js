// Versioned records in localStorage. A record that cannot be read is set aside, never overwritten.

import {
  readJson,
  readText,
  removeText,
  withStorage,
  writeText,
} from '../runtime/session/storage.js';

/** @typedef {'setAside' | 'notSaving' | 'saving'} News */

const VERSION = 1;

export class Store {
  /** @type {Set<string>} Unreadable records that could not be moved, and so hold their key. */
  #held = new Set();
  /** @type {News[]} */
  #untold = [];
  /** @type {(news: News) => unknown} */
  #report = (news) => this.#untold.push(news);

  /** @param {string} id The game's. */
  constructor(id) {
    this.prefix = `yukon-module.${id}.`;
  }

  /** @param {(news: News) => void} listener Also hears what happened before it was given. */
  onNews(listener) {
    this.#report = listener;
    for (const news of this.#untold.splice(0)) listener(news);
  }

  /**
   * @template T
   * @param {string} name
   * @param {(data: any) => T} parse Throws on data that it cannot use.
   * @returns {T | null}
   */
  read(name, parse) {
    const key = this.prefix + name;
    const text = readText(key);
    if (text === null) return null;
    try {
      const { version, data } = JSON.parse(text);
      if (version === VERSION) return parse(data);
    } catch {
      // Set aside below, like a record from a later version.
    }
    this.#setAside(key, text);
    return null;
  }

  /** @param {string} name @param {unknown} data Read the record first, so it is known to be ours. */
  write(name, data) {
    const text = JSON.stringify({ version: VERSION, data });
    this.#report(writeText(this.prefix + name, text, this.#held) ? 'saving' : 'notSaving');
  }

  names() {
    const keys = withStorage(Object.keys) ?? [];
    return keys.flatMap((key) =>
      key.startsWith(this.prefix) ? key.slice(this.prefix.length) : [],
    );
  }

  /** @param {string} name A record's data, unchecked and left where it is. */
  peek(name) {
    return readJson(this.prefix + name)?.data;
  }

  /** @param {string} name */
  remove(name) {
    removeText(this.prefix + name);
  }

  /** @param {(name: string) => void} listener Hears of records that another tab changes. */
  onChange(listener) {
    addEventListener('storage', ({ key }) => {
      if (key?.startsWith(this.prefix)) listener(key.slice(this.prefix.length));
    });
  }

  /** @param {string} key @param {string} text */
  #setAside(key, text) {
    if (this.#held.has(key)) return;
    this.#held.add(key);
    withStorage((storage) => {
      let number = 1;
      while (storage.getItem(`${key}.aside.${number}`) !== null) number++;
      storage.setItem(`${key}.aside.${number}`, text);
      storage.removeItem(key);
      this.#held.delete(key);
    });
    this.#report('setAside');
  }
}

/** @param {unknown} condition What a record must satisfy. @returns {asserts condition} */
export function demand(condition) {
  if (!condition) throw new Error('Unreadable record');
}

/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
