// The player's settings: stored, shown in their controls, and applied to the page.

import { setSoundEnabled } from '../sound.js';
import { all, byId, onClick } from './dom.js';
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

export class Settings {
  /** @param {import('./store.js').Store} store @param {() => void} onChange */
  constructor(store, onChange) {
    this.store = store;
    this.onChange = onChange;
    this.values = this.#load();
    this.#apply();
    store.onChange((name) => name === 'settings' && this.#use(this.#load()));
    onClick('btn-sound', () => this.#set('sound', !this.values.sound));
    for (const button of all('#kinds button')) {
      button.addEventListener('click', () => this.#set('kind', button.dataset.kind));
    }
    byId('settings').addEventListener('change', (event) => {
      const { name, type, checked, value } = /** @type {HTMLInputElement} */ (event.target);
      this.#set(name, type === 'checkbox' ? checked : value);
    });
  }

  #load() {
    return this.store.read('settings', parse) ?? parse({});
  }

  /** @param {string} name @param {unknown} value */
  #set(name, value) {
    const values = { ...this.#load(), [name]: value };
    this.store.write('settings', values);
    this.#use(values);
  }

  /** @param {Values} values */
  #use(values) {
    this.values = values;
    this.#apply();
    this.onChange();
  }

  #apply() {
    const { kind, hand, table, back, bigFont, fourColours, timer, sound } = this.values;
    Object.assign(document.documentElement.dataset, { table, back });
    document.body.classList.toggle('hand-left', hand === 'left');
    document.body.classList.toggle('big-font', bigFont);
    document.body.classList.toggle('four-colours', fourColours);
    document.body.classList.toggle('no-timer', !timer);
    setSoundEnabled(sound);
    byId('btn-sound').setAttribute('aria-pressed', String(sound));
    for (const button of all('#kinds button')) {
      button.setAttribute('aria-pressed', String(button.dataset.kind === kind));
    }
    for (const [name, value] of Object.entries(this.values)) {
      const shown = typeof value === 'boolean' ? { checked: value } : { value };
      for (const control of all(`#settings [name="${name}"]`)) Object.assign(control, shown);
    }
  }
}
