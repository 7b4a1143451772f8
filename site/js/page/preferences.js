// The player's settings, stored and applied to the page's look.

import {
  applyTheme,
  BACK_COLOURS,
  findTable,
  TABLE_COLOURS,
} from '../../../generator/runtime/host/stylesheet.js';
import { demand } from './record/format.js';
import { Store } from './record/store.js';

const VERSION = 1;

/** The first value of each is its default. */
const CHOICES = {
  kind: ['winnable', 'random', 'easy', 'medium', 'hard', 'no-luck'],
  hand: ['right', 'left'],
  table: TABLE_COLOURS,
  back: BACK_COLOURS,
  bigFont: [false, true],
  fourColours: [false, true],
  plainFaces: [false, true],
  asksWhere: [false, true],
  fairHints: [false, true],
  timer: [true, false],
  sound: [true, false],
  knowsLesson: [false, true],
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

/** @param {Store} store The article's copy fills in for a frame's that the browser has forgotten. */
const storedIn = (store) => Object.assign({}, ...store.read('settings', VERSION, parse).reverse());

export class Preferences {
  onChange = () => {};
  /** What no storage would take. It holds for this visit. */
  #unsaved = {};

  /** @param {Store} store @param {import('./site.js').Site} site */
  constructor(store, site) {
    this.store = store;
    this.site = site;
    this.values = this.#load();
    this.#use(this.values);
    store.onChange((name) => name === 'settings' && this.#use(this.#load()));
  }

  get language() {
    return String(this.#chosen.language ?? '');
  }

  /** @param {string} game Its id. @returns {string} The options that the player chose last. */
  optionsOf(game) {
    return String(this.#chosen[`options.${game}`] ?? '');
  }

  /** @param {string} name @param {unknown} value It holds for all the site's games. */
  set(name, value) {
    const changes = { ...this.#unsaved, [name]: value };
    const outcomes = this.site.games.map(({ id }) => {
      const store = new Store(id, this.store.storages);
      return store.write('settings', VERSION, { ...storedIn(store), ...changes });
    });
    this.#unsaved = outcomes.every(Boolean) ? {} : changes;
    this.#use(this.#load());
  }

  get #chosen() {
    return { ...storedIn(this.store), ...this.#unsaved };
  }

  /** @returns {Values} */
  #load() {
    const usual = Object.entries(CHOICES).map(([name, [first]]) => [name, first]);
    return {
      ...Object.fromEntries(usual),
      ...this.site.settings,
      ...this.#chosen,
    };
  }

  /** @param {Values} values */
  #use(values) {
    this.values = values;
    applyTheme(values);
    document.body.classList.toggle('four-colours', values.fourColours);
    findTable().classList.toggle('plain-faces', values.plainFaces);
    this.onChange();
  }
}
