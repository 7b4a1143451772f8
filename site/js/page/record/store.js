// One game's stored values, each kept in every storage that the page has. A value that cannot be
// read is set aside, never overwritten.

/** @typedef {import('./types.js').TextStorage} TextStorage */

export class Store {
  /** Told when an unreadable value is found. */
  onUnreadable = () => {};
  hasUnreadable = false;
  /** @type {Map<string, {text: string, value: unknown}>[]} For each storage, what it last held. */
  #known;

  /** @param {string} id The game's. @param {TextStorage[]} storages */
  constructor(id, storages) {
    this.prefix = `yukon-module.${id}.`;
    this.storages = storages;
    this.#known = storages.map(() => new Map());
  }

  /**
   * @template T
   * @param {string} name @param {number} version Of the value's format.
   * @param {(data: any) => T} parse Throws on data that it cannot use.
   * @returns {T[]} Each storage's copy. It is the same object for as long as its text is the same.
   */
  read(name, version, parse) {
    return this.storages.flatMap((storage, index) => {
      const text = storage.get(this.prefix + name);
      if (text !== null && this.#known[index].get(name)?.text !== text) {
        const twin = this.#known.map((each) => each.get(name)).find((each) => each?.text === text);
        const value = twin ? twin.value : parsed(text, version, parse);
        this.#known[index].set(name, { text, value });
        if (!value) this.reportUnreadable();
      }
      const value = /** @type {T} */ (this.#known[index].get(name)?.value);
      if (text === null || (!value && setAside(storage, this.prefix + name, text))) {
        this.#known[index].delete(name);
      }
      return text !== null && value ? [value] : [];
    });
  }

  /**
   * Read it first, so that nothing unread is overwritten.
   * @param {string} name @param {number} version @param {unknown} data
   * @param {unknown} value What `read` would make of it.
   * @returns {boolean} Whether some storage holds it.
   */
  write(name, version, data, value = data) {
    const text = JSON.stringify({ version, data });
    const outcomes = this.storages.map((storage, index) => {
      const known = this.#known[index].get(name);
      // An unreadable value that there was no room to set aside keeps its key.
      if (known && !known.value) return false;
      if (known?.text !== text && !storage.set(this.prefix + name, text)) return false;
      this.#known[index].set(name, { text, value });
      return true;
    });
    return outcomes.includes(true);
  }

  /** @param {string} name */
  has(name) {
    return this.storages.some((storage) => storage.get(this.prefix + name) !== null);
  }

  /** @param {string} name Whether every storage has the same text for it. */
  isAlikeEverywhere(name) {
    return new Set(this.storages.map((storage) => storage.get(this.prefix + name))).size === 1;
  }

  /** @param {(name: string) => void} listener Hears of values that another tab or table changes. */
  onChange(listener) {
    for (const storage of this.storages) {
      storage.onChange((key) => {
        if (key.startsWith(this.prefix)) listener(key.slice(this.prefix.length));
      });
    }
  }

  reportUnreadable() {
    this.hasUnreadable = true;
    this.onUnreadable();
  }
}

/** @template T @param {string} text @param {number} version @param {(data: any) => T} parse */
function parsed(text, version, parse) {
  try {
    const stored = JSON.parse(text);
    return stored.version === version ? parse(stored.data) : null;
  } catch {
    return null;
  }
}

/** @param {TextStorage} storage @param {string} key @param {string} text */
function setAside(storage, key, text) {
  let number = 1;
  while (storage.get(`${key}.aside.${number}`) !== null) number++;
  return storage.set(`${key}.aside.${number}`, text) && storage.set(key, null);
}
