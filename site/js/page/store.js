// Versioned records in localStorage. A record that cannot be read is set aside, never overwritten.

const VERSION = 1;

export class Store {
  /** @type {Map<string, string>} Records that storage would not take, kept for this visit. */
  #unsaved = new Map();
  /** @type {Set<string>} Unreadable records that could not be moved, and so hold their key. */
  #held = new Set();

  /**
   * @param {string} prefix
   * @param {(news: 'setAside' | 'notSaving' | 'saving') => void} report
   */
  constructor(prefix, report) {
    this.prefix = prefix;
    this.report = report;
  }

  /**
   * @template T
   * @param {string} name
   * @param {(data: any) => T} parse Throws on data that it cannot use.
   * @returns {T | null}
   */
  read(name, parse) {
    const key = this.prefix + name;
    const text = this.#unsaved.get(key) ?? this.#attempt(() => localStorage.getItem(key));
    if (text === null || text === undefined) return null;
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
    const key = this.prefix + name;
    const text = JSON.stringify({ version: VERSION, data });
    this.#unsaved.set(key, text);
    for (const [waiting, content] of this.#unsaved) {
      this.#attempt(() => {
        if (this.#held.has(waiting)) return;
        localStorage.setItem(waiting, content);
        this.#unsaved.delete(waiting);
      });
    }
    this.report(this.#unsaved.size > 0 ? 'notSaving' : 'saving');
  }

  names() {
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    return keys.flatMap((key) =>
      key.startsWith(this.prefix) ? key.slice(this.prefix.length) : [],
    );
  }

  /** @param {string} name A record's data, unchecked and left where it is. */
  peek(name) {
    return this.#attempt(() => JSON.parse(localStorage.getItem(this.prefix + name) ?? '').data);
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.delete(this.prefix + name);
    this.#attempt(() => localStorage.removeItem(this.prefix + name));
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
    this.#attempt(() => {
      let number = 1;
      while (localStorage.getItem(`${key}.aside.${number}`) !== null) number++;
      localStorage.setItem(`${key}.aside.${number}`, text);
      localStorage.removeItem(key);
      this.#held.delete(key);
    });
    this.report('setAside');
  }

  /** @template T @param {() => T} access Storage may be blocked or full. */
  #attempt(access) {
    try {
      return access();
    } catch {
      return undefined;
    }
  }
}

/** @param {unknown} condition What a record must satisfy. @returns {asserts condition} */
export function demand(condition) {
  if (!condition) throw new Error('Unreadable record');
}

/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
