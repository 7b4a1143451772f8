// Deals one module's games: a new one, one by its number, or a day's.

import { MAX_SEED } from '../../rng.js';
import { hash } from '../record/format.js';
import { dayAfter } from './dates.js';
import { sessionOf } from './replay.js';

/** @typedef {import('./types.js').Dealt} Dealt */

/** How many new deals are tried before one that has been played must do. */
const MOST_TRIES = 200;
/** A deal's number is recognised as a daily deal's for this many days. */
const RECOGNISED_DAYS = 31;

/** The order must never change. Later keys follow by name, where a game has them. */
const FIRST_KEYS =
  'faceDown faceUp build direction empty takeBack foundationPoints revealPoints'.split(' ');

/** @param {Record<string, any>} values A game's rules. */
function nameOfRules(values) {
  const later = Object.entries(values).filter(([key]) => !FIRST_KEYS.includes(key));
  return [...FIRST_KEYS.map((key) => values[key]), ...later.sort()].join('/');
}

export class Dealer {
  /**
   * @param {import('./types.js').GameClass} Cls @param {import('./types.js').World} world
   * @param {() => string} chosenKind Of the next deal.
   * @param {import('../../engine.js').Options} options Every game gets them.
   */
  constructor(Cls, world, chosenKind, options = {}) {
    this.options = options;
    this.Cls = Cls;
    this.world = world;
    this.chosenKind = chosenKind;
    this.parts = Cls.parts?.Session && Cls.parts;
    this.maxDeal = Cls.meta.maxDeal ?? MAX_SEED;
    /** Tells these rules from others with the same id. A module's rules are its code. */
    this.rules = hash(this.parts ? nameOfRules(this.parts.solver.rules.values) : String(Cls));
  }

  /** @param {(deal: number) => boolean} isKnown @returns {Dealt} */
  fresh(isKnown) {
    const { Cls, parts } = this;
    for (let tries = 1; ; tries++) {
      const seed = 1 + Math.floor(this.world.random() * MAX_SEED);
      const chosen = parts?.Session.chooseDeal(parts, this.chosenKind(), seed, isKnown);
      const game = new Cls(chosen?.seed ?? seed, { ...this.options, ...chosen?.options }).boot();
      if (isKnown(game.dealNumber) && tries < MOST_TRIES) continue;
      return { game, kind: sessionOf(game)?.kind ?? 'random' };
    }
  }

  /** @param {number} deal @returns {Dealt} */
  numbered(deal) {
    const game = this.Cls.fromDeal(deal, {
      ...this.options,
      ...(this.parts && { kind: 'numbered' }),
    }).boot();
    return { game, kind: 'numbered' };
  }

  /** @param {string} date @param {number} seconds @returns {Promise<import('./types.js').DailyOutcome>} */
  async daily(date, seconds) {
    const found = await this.parts?.worker.ask('daily', { date, seconds });
    if (!found || found === 'outOfTime') return found ?? null;
    const options = { ...this.options, kind: 'winnable', daily: date, line: found.line };
    return { game: new this.Cls(found.seed, options).boot(), kind: 'daily' };
  }

  /** @param {number} deal @returns {string | undefined} A recent date whose daily deal it may be. */
  possibleDayOf(deal) {
    const today = this.world.today();
    const dates = Array.from({ length: RECOGNISED_DAYS + 2 }, (_, ago) => dayAfter(today, 1 - ago));
    return dates.find((date) => this.parts?.Session.isDailyCandidate(date, deal));
  }
}
