// The dates whose daily deal has been won.

import { dateOf } from './address.js';
import { demand } from './store.js';

/** @param {any} dates @returns {string[]} */
function parse(dates) {
  demand(Array.isArray(dates));
  return dates;
}

export class Days {
  /** @param {import('./store.js').Store} store @param {string} rulesName */
  constructor(store, rulesName) {
    this.store = store;
    this.name = `${rulesName}.days`;
  }

  get won() {
    return new Set(this.store.read(this.name, parse));
  }

  /** How many days in a row are won, up to today or, while today's is open, yesterday. */
  get streak() {
    const [{ won }, day] = [this, new Date()];
    let count = Number(won.has(dateOf(day)));
    for (day.setHours(-12); won.has(dateOf(day)); day.setHours(-12)) count++;
    return count;
  }

  /** @param {import('../engine.js').Game} game Any game, any number of times. */
  count({ won, options: { daily } }) {
    if (won && daily) this.store.write(this.name, [...this.won.add(daily)].sort());
  }
}
