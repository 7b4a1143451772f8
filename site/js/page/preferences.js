// The player's settings, stored and applied to the page's look.

import { demand, Store } from './store.js';

/** The first value of each is its default. */
const CHOICES = {
  kind: ['winnable', 'random', 'easy', 'medium', 'hard'],
  hand: ['right', 'left'],
  table: ['green', 'blue', 'gray', 'purple'],
  back: ['blue', 'red', 'black', 'green'],
  bigFont: [false, true],
  fourColours: [false, true],
  asksWhere: [false, true],
  fairHints: [false, true],
  timer: [true, false],
  sound: [true, false],
};

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][0]}} Values */

/** @param {any} data @returns {Partial<Values> & {language?: string}} What the player has chosen. */
function parse(data) {
  demand(data.constructor === Object);
  for (const [name, choices] of Object.entries(CHOICES)) {
    demand(choices.some((choice) => choice === (data[name] ?? choice)));
  }
  return data;
}

export class Preferences {
  onChange = () => {};

  /** @param {Store} store @param {import('./site.js').Site} site */
  constructor(store, site) {
    this.store = store;
    this.site = site;
    this.values = this.#load();
    this.#use(this.values);
    store.onChange((name) => name === 'settings' && this.#use(this.#load()));
  }

  get language() {
    return String(this.store.read('settings', parse)?.language ?? '');
  }

  /** @param {string} name @param {unknown} value It holds for all the site's games. */
  set(name, value) {
    for (const other of this.site.games.map(({ id }) => new Store(id))) {
      const store = other.prefix === this.store.prefix ? this.store : other;
      store.write('settings', { ...store.read('settings', parse), [name]: value });
    }
    this.#use(this.#load());
  }

  /** @returns {Values} */
  #load() {
    const usual = Object.entries(CHOICES).map(([name, [first]]) => [name, first]);
    return {
      ...Object.fromEntries(usual),
      ...this.site.settings,
      ...this.store.read('settings', parse),
    };
  }

  /** @param {Values} values */
  #use(values) {
    this.values = values;
    const { hand, table, back, bigFont, fourColours, timer } = values;
    Object.assign(document.documentElement.dataset, { table, back });
    document.body.classList.toggle('hand-left', hand === 'left');
    document.body.classList.toggle('big-font', bigFont);
    document.body.classList.toggle('four-colours', fourColours);
    document.body.classList.toggle('no-timer', !timer);
    this.onChange();
  }
}
