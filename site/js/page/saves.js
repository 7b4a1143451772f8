// Saved games, one for each recent deal, so that two tabs do not overwrite each other.

import { Game } from '../engine.js';
import { demand, isCount } from './store.js';

/** @typedef {import('../engine.js').Action} Action */
/**
 * @typedef {object} Saved
 * @property {import('../engine.js').Save} game
 * @property {number} deal Its number, which need not be its seed.
 * @property {import('../runtime/session/session.js').Kind} [kind]
 * @property {Action[]} redo The moves that were undone, next first.
 * @property {number} elapsed In milliseconds.
 * @property {string} attempt Tells this play of the deal from any other, for the statistics.
 * @property {boolean} [isAided] Whether a hint, an undo or a restart was used.
 * @property {number} [redoTime] What the moves before a restart took. A redo puts it back on the clock.
 * @property {boolean} [isPractice] Whether it went on from a review, and so is never stored or counted.
 * @property {Saved} [beforeRestart] The same deal, as it was at its last restart.
 */

const KEPT_GAMES = 30;
const TOLD = 'set-aside';

/** The order must never change. Later keys follow by name, where a game has them. */
const FIRST_KEYS =
  'faceDown faceUp build direction empty takeBack foundationPoints revealPoints'.split(' ');

/** @param {Record<string, any>} values A game's rules. */
function nameOfRules(values) {
  const later = Object.entries(values).filter(([key]) => !FIRST_KEYS.includes(key));
  return [...FIRST_KEYS.map((key) => values[key]), ...later.sort()].join('/');
}

/** @param {import('../engine.js').Pile} pile Whether play could have left it so. */
function isInOrder({ kind, cards, top, label }) {
  if (kind !== 'foundation') return kind !== 'tableau' || top?.faceUp !== false;
  // One that takes whole runs, whose suits may be mixed, has no label.
  return cards.every((card, i) => card.rank === i + 1 && (!label || card.suit === cards[0].suit));
}

/** @param {any} deals @returns {number[]} */
function parseRecent(deals) {
  demand(Array.isArray(deals) && deals.every(isCount));
  return deals;
}

/** @param {any} names @returns {string[]} */
function parseNames(names) {
  demand(Array.isArray(names));
  return names;
}

export class Saves {
  /**
   * @param {import('./store.js').Store} store
   * @param {typeof Game} Cls
   * @param {import('../runtime/rules/rules.js').RuleValues | undefined} rules Unknown for a module that is not ours.
   * @param {number} frame Above 1 for a further frame of this game in one article, which has its own saves.
   */
  constructor(store, Cls, rules, frame) {
    this.store = store;
    this.Cls = Cls;
    /** Part of every name, so that games and statistics under other rules are never even read. */
    this.rulesName = rules ? nameOfRules(rules) : 'module';
    this.isOurs = Boolean(rules);
    this.prefix = frame > 1 ? `${this.rulesName}.frame${frame}` : this.rulesName;
  }

  /** @param {number} deal */
  nameOf(deal) {
    return `${this.prefix}.game.${deal}`;
  }

  /** The host validates nothing. @param {Saved} saved @param {number} deal */
  revive(saved, deal = saved.deal) {
    // The first release did not record whether a game was aided.
    const { game: save, redo, elapsed, attempt, isAided = true, redoTime = 0 } = saved;
    demand(save.id === this.Cls.meta.id && isCount(save.moves));
    demand(
      Array.isArray(redo) && isCount(elapsed) && isCount(redoTime) && typeof attempt === 'string',
    );
    const game = Game.deserialize(this.Cls, save);
    demand(game.won === game.isWon() && Number.isFinite(game.score) && game.dealNumber === deal);
    const cards = game.piles.flatMap((pile) => pile.cards);
    demand(cards.length === game.cards.length && new Set(cards).size === cards.length);
    demand(!this.isOurs || game.piles.every(isInOrder));
    return { ...saved, deal, game, isAided, redoTime };
  }

  /** @param {number} deal */
  load(deal) {
    return this.store.read(this.nameOf(deal), (data) => this.revive(data, deal));
  }

  /** The games with a move in them, the one played last first. */
  *started() {
    for (const deal of this.#recent()) {
      const saved = this.load(deal);
      if (saved && (saved.game.moves > 0 || saved.beforeRestart)) yield saved;
    }
  }

  /** @param {Saved} saved A won game makes room before an unfinished one does. */
  save(saved) {
    const older = this.#recent().filter((deal) => deal !== saved.deal);
    if (older.length >= KEPT_GAMES) {
      const isOver = (/** @type {number} */ deal) => {
        const { game, beforeRestart } = this.load(deal) ?? {};
        return !game || game.won || (game.moves === 0 && !beforeRestart);
      };
      const [dropped] = older.splice(older.map(isOver).lastIndexOf(true), 1);
      if (this.load(dropped)) this.store.remove(this.nameOf(dropped));
    }
    this.store.write(this.nameOf(saved.deal), saved);
    this.store.write(`${this.prefix}.recent`, [saved.deal, ...older]);
  }

  /**
   * An unfinished game that was saved under other rules: that of the deal asked for, or else one
   * that the player has not been told of.
   * @param {number | null} asked
   */
  setAsideDeal(asked) {
    const told = this.store.read(TOLD, parseNames) ?? [];
    const names = this.store.names().filter((name) => /\.game\.\d+$/.test(name));
    const waiting = names.filter((name) => {
      const save = !name.startsWith(`${this.rulesName}.`) && this.store.peek(name)?.game;
      return save && save.moves > 0 && !save.won;
    });
    const dealOf = (/** @type {string} */ name) => Number(name.split('.').at(-1));
    const untold = waiting.find((name) => !told.includes(name));
    if (String(waiting) !== String(told)) this.store.write(TOLD, waiting);
    if (asked && waiting.some((name) => dealOf(name) === asked) && !this.load(asked)) return asked;
    return untold ? dealOf(untold) : null;
  }

  #recent() {
    return this.store.read(`${this.prefix}.recent`, parseRecent) ?? [];
  }
}
