// The options that a module offers, and which of their values this visit plays. Each set of values
// has saves and statistics of its own.

/** @typedef {import('./site.js').SiteGame} SiteGame */

export class GameOptions {
  /** @param {SiteGame} game @param {string} text As `text` gives it, or as in "suits=2, wrap=true". */
  constructor(game, text) {
    const pairs = text.split(/[~,;\s]+/).map((pair) => /^(\w+)[.=:](.+)$/.exec(pair) ?? []);
    const asked = new Map(pairs.map(([, key, value]) => [key, value]));
    this.game = game;
    /** What was asked for, if the game does not offer it all. */
    this.unknown = game.options.some(
      ([key, values]) => asked.has(key) && !values.map(String).includes(`${asked.get(key)}`),
    )
      ? text
      : '';
    /** For each option, the index of its value. One that is not offered gives the default. */
    this.chosen = game.options.map(([key, values]) => {
      const index = values.findIndex((value) => `${value}` === asked.get(key));
      return { key, index: Math.max(0, index), value: values[Math.max(0, index)] };
    });
  }

  /** For an address, as in "suits.2~wrap.true". */
  get text() {
    return textOf(this.chosen);
  }

  get #unusual() {
    return this.chosen.filter(({ index }) => index > 0);
  }

  /** Without the defaults, so it is empty for the game as the collection plays it. */
  get shortText() {
    return textOf(this.#unusual);
  }

  /** What a new game is given. */
  get values() {
    return Object.fromEntries(this.#unusual.map(({ key, value }) => [key, value]));
  }

  /** It names the record. An option that a later version of the game adds leaves it as it is. */
  get recordId() {
    const sorted = this.#unusual.sort((a, b) => (a.key < b.key ? -1 : 1));
    return [this.game.id, textOf(sorted)].filter(Boolean).join('~');
  }
}

/** @param {{key: string, value: unknown}[]} chosen */
const textOf = (chosen) => chosen.map(({ key, value }) => `${key}.${value}`).join('~');
