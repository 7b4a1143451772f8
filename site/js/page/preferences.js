// The player's settings, stored and applied to the page's look.

import { demand } from './store.js';

/** The first value of each is its default. */
const CHOICES = {
  kind: ['winnable', 'random'],
  hand: ['right', 'left'],
  table: ['green', 'blue', 'gray', 'purple'],
  back: ['blue', 'red', 'black', 'green'],
  bigFont: [false, true],
  fourColours: [false, true],
  asksWhere: [false, true],
  timer: [true, false],
  sound: [true, false],
};

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][0]}} Values */

/** @param {any} data @returns {Values} */
function parse(data) {
  demand(data.constructor === Object);
  const entries = Object.entries(CHOICES).map(([name, choices]) => {
    const value = data[name] ?? choices[0];
    demand(choices.some((choice) => choice === value));
    return [name, value];
  });
  return Object.fromEntries(entries);
}

export class Preferences {
  onChange = () => {};

  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.store = store;
    this.values = this.#load();
    this.#use(this.values);
    store.onChange((name) => name === 'settings' && this.#use(this.#load()));
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    const values = { ...this.#load(), [name]: value };
    this.store.write('settings', values);
    this.#use(values);
  }

  #load() {
    return this.store.read('settings', parse) ?? parse({});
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
