// Saved games, one for each recent deal, so that two tabs do not overwrite each other.

import { Game } from '../engine.js';
import { Variant as RulesGame } from '../games/variant.js';
import { demand, isCount } from './store.js';

/** @typedef {import('../engine.js').Action} Action */
/**
 * @typedef {object} Saved
 * @property {RulesGame} game
 * @property {Action[]} redo The moves that were undone, next first.
 * @property {number} elapsed In milliseconds.
 * @property {string} attempt Tells this play of the deal from any other, for the statistics.
 */

const KEPT_GAMES = 30;
const { faceDown, faceUp, build, direction, empty, takeBack, foundationPoints, revealPoints } =
  RulesGame.rules;

/** Part of every name, so that games and statistics under other rules are never even read. */
export const RULES_NAME = [faceDown, faceUp, build, direction, empty, takeBack]
  .concat([foundationPoints, revealPoints])
  .join('/');

const RECENT = `${RULES_NAME}.recent`;

/** @param {number} deal */
export const saveName = (deal) => `${RULES_NAME}.game.${deal}`;

/** The host validates nothing. @param {any} data @param {number} deal @returns {Saved} */
function parse({ game: save, redo, elapsed, attempt }, deal) {
  demand(save.id === RulesGame.meta.id && save.seed === deal && isCount(save.moves));
  demand(Array.isArray(redo) && isCount(elapsed) && typeof attempt === 'string');
  const game = Game.deserialize(RulesGame, save);
  demand(game.won === game.isWon() && Number.isInteger(game.score));
  const cards = game.piles.flatMap((pile) => pile.cards);
  demand(cards.length === game.cards.length && new Set(cards).size === cards.length);
  for (const { cards } of game.foundations) {
    demand(cards.every((card, i) => card.rank === i + 1 && card.suit === cards[0].suit));
  }
  demand(game.piles.every((pile) => pile.empty || pile.top?.faceUp));
  return { game, redo, elapsed, attempt };
}

/** @param {any} deals @returns {number[]} */
function parseRecent(deals) {
  demand(Array.isArray(deals) && deals.every(isCount));
  return deals;
}

export class Saves {
  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {number} deal */
  load(deal) {
    return this.store.read(saveName(deal), (data) => parse(data, deal));
  }

  /** The game played last, unless it was won. */
  unfinished() {
    const [deal] = this.#recent();
    const saved = deal ? this.load(deal) : null;
    return saved && saved.game.moves > 0 && !saved.game.won ? saved : null;
  }

  /** @param {Saved} saved */
  save({ game, redo, elapsed, attempt }) {
    const recent = [game.seed, ...this.#recent().filter((deal) => deal !== game.seed)];
    for (const deal of recent.splice(KEPT_GAMES)) {
      if (this.load(deal)) this.store.remove(saveName(deal));
    }
    this.store.write(saveName(game.seed), { game: game.serialize(), redo, elapsed, attempt });
    this.store.write(RECENT, recent);
  }

  #recent() {
    return this.store.read(RECENT, parseRecent) ?? [];
  }
}
