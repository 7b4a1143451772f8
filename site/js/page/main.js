// Deals the first cards, and only then loads the rest of the page.

import { Game } from '../engine.js';
import { Renderer } from '../render.js';
import { MAX_SEED, randomSeed } from '../rng.js';
import { asked, dateOf, isDaily, parseDeal } from './address.js';
import { Preferences } from './preferences.js';
import { Saves } from './saves.js';
import { Store } from './store.js';

/** @typedef {import('../runtime/session/session.js').Parts} Parts */
/** @typedef {typeof import('../engine.js').Game & {parts?: Parts}} GameClass */

/** What the page needs to put a game on the table. */
export class Dealer {
  /** @type {typeof import('../runtime/session/plain-session.js').PlainSession | undefined} For a module that is not ours. */
  PlainSession;

  /** @param {import('./site.js').Site} site @param {GameClass} Cls */
  constructor(site, Cls) {
    this.site = site;
    this.Cls = Cls;
    /** Only our own modules have these, and with them a solver. */
    this.parts = Cls.parts?.Session && Cls.parts;
    this.maxDeal = Cls.meta.maxDeal ?? MAX_SEED;
    this.store = new Store(Cls.meta.id);
    this.saves = new Saves(
      this.store,
      Cls,
      this.parts?.solver.rules.values,
      Number(asked('frame')),
    );
    this.preferences = new Preferences(this.store, site);
    const table = /** @type {HTMLElement} */ (document.getElementById('table'));
    this.renderer = new Renderer(table, () => this.preferences.values);
  }

  /**
   * @param {number | null} deal Its save if there is one. Null asks for a new deal.
   * @returns {import('./play.js').Start}
   */
  start(deal) {
    const { Cls, parts } = this;
    if (deal) {
      const fresh = () => Cls.fromDeal(deal, parts ? { kind: 'numbered' } : {}).boot();
      return this.saves.load(deal) ?? { game: fresh(), kind: 'numbered' };
    }
    const chosen = parts?.Session.chooseDeal(parts, this.preferences.values.kind, randomSeed());
    return { game: new Cls(chosen?.seed ?? randomSeed(), chosen?.options ?? {}).boot() };
  }

  /** @param {string} date @returns {Promise<import('./play.js').Start | null>} Its save if there is one. */
  async daily(date) {
    const found = await this.parts?.worker.ask('daily', date);
    if (!found) return null;
    const options = { kind: 'winnable', daily: date, line: found.line };
    const saved = this.saves.load(found.seed);
    // The same deal may have been opened by its number.
    if (saved) Object.assign(saved.game.options, options);
    return saved ?? { game: new this.Cls(found.seed, options).boot() };
  }

  /** @param {import('../engine.js').Game} game */
  show(game) {
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.renderer.setGame(game, { deal: game.moves === 0 && !isStill });
  }
}

/**
 * @param {import('./site.js').Site} site @param {string} file The game's, in js/games.
 * @param {(path: string) => Promise<unknown>} preload
 */
export async function main(site, file, preload) {
  document.documentElement.classList.toggle('is-framed', window !== parent);
  document.documentElement.classList.toggle('is-bare', asked('bare') !== null);
  const exported = Object.values(await import(`../games/${file}`));
  const Cls = exported.find((value) => value?.prototype instanceof Game);
  const dealer = new Dealer(site, Cls);
  const daily = isDaily(asked('deal')) ? await dealer.daily(dateOf(new Date())) : null;
  const start = daily ?? dealer.start(parseDeal(asked('deal'), dealer.maxDeal));
  dealer.show(start.game);
  const text = loadText(site, chosenLanguage(site.languages, dealer.preferences.language));
  await Promise.all([text, ...site.rest.map(preload)]);
  if (!dealer.parts)
    dealer.PlainSession = (await import('../runtime/session/plain-session.js')).PlainSession;
  const { connect } = await import('./controls.js');
  connect(dealer, start, await text);
}

/** @param {import('./site.js').Site} site @param {string} lang */
export async function loadText(site, lang) {
  const url = `../text/${lang}.js?${site.id}`;
  // A visit in mid-upload may have left a "not found" in the cache under that name.
  /** @type {import('./site.js').SiteText} */
  const text = await import(url).catch(() => import(`${url}-${Date.now()}`));
  return { lang, ...text };
}

/**
 * The URL's language, else the player's, else the browser's, else the site's first.
 * @param {string[]} offered @param {string} chosen
 */
function chosenLanguage(offered, chosen) {
  const matches = [asked('lang'), chosen, ...navigator.languages].map((each) => {
    const tag = String(each).trim().toLowerCase().replace('_', '-');
    const exact = offered.find((own) => own.toLowerCase() === tag);
    return exact ?? offered.find((own) => own.split('-')[0] === tag.split('-')[0]);
  });
  return matches.find(Boolean) ?? offered[0];
}
