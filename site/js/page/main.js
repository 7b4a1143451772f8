// Deals the first cards, and only then loads the rest of the page.

import { Renderer } from '../render.js';
import { randomSeed } from '../rng.js';
import { Session } from '../runtime/session/session.js';
import { askedDeal, parseDeal } from './address.js';
import { Preferences } from './preferences.js';
import { Saves } from './saves.js';
import { Store } from './store.js';

/** @typedef {import('../runtime/session/session.js').GameClass} GameClass */

/** What the page needs to put a game on the table. */
export class Dealer {
  /** @param {GameClass} Cls */
  constructor(Cls) {
    this.Cls = Cls;
    this.store = new Store(`yukon-module.${Cls.meta.id}.`);
    this.saves = new Saves(this.store, Cls);
    this.preferences = new Preferences(this.store);
    const table = /** @type {HTMLElement} */ (document.getElementById('table'));
    this.renderer = new Renderer(table, () => this.preferences.values);
  }

  /** @param {number | null} deal Its save if there is one. Null asks for a new deal. */
  start(deal) {
    if (deal)
      return this.saves.load(deal) ?? { game: new this.Cls(deal, { kind: 'numbered' }).boot() };
    const { kind } = this.preferences.values;
    const { seed, options } = Session.chooseDeal(this.Cls.parts, kind, randomSeed());
    return { game: new this.Cls(seed, options).boot() };
  }

  /** @param {import('../engine.js').Game} game */
  show(game) {
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.renderer.setGame(game, { deal: game.moves === 0 && !isStill });
  }
}

/** @param {{game: string, text: string}} paths @param {() => Promise<unknown>} loadRest */
export async function main(paths, loadRest) {
  const load = (/** @type {string} */ path) => import(new URL(path, document.baseURI).href);
  const dealer = new Dealer(Object.values(await load(paths.game))[0]);
  const start = dealer.start(parseDeal(askedDeal() ?? ''));
  dealer.show(start.game);
  await loadRest();
  const [{ connect }, text] = await Promise.all([import('./controls.js'), load(paths.text)]);
  connect(dealer, start, text);
}
