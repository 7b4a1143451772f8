// A game's moves as positions to step through, and as the `moves` of a link, such as 7H3-ADF.
// yukon_module/solving/links.py reads and writes the same text.

import { shortName } from '../../../../generator/runtime/table/column-view.js';
import { pageText, words } from '../words.js';

/** @typedef {import('../../engine.js').Action} Action */
/** @typedef {import('../../../../generator/runtime/rules/moves.js').Move} Move */
/** @typedef {import('../../../../generator/runtime/session/snapshots.js').PileMove} PileMove */

export const MOST_LINK_MOVES = 2000;
const RANKS = ' A23456789TJQK';
const DEAL = 'DEAL';

/** @param {import('../../cards.js').Card} card The second deck's is marked. */
const nameOf = ({ rank, suit, id }) => RANKS[rank] + suit + (id.endsWith('1') ? '_' : '');

/** @param {import('../../engine.js').Pile} pile A column's number, F for a foundation, or C for a cell. */
const placeOf = ({ kind, id }) =>
  kind === 'tableau' ? Number(id.slice(1)) + 1 : id[0].toUpperCase();

/** Whether it is written as a move, whatever the rules. @param {string} typed */
export const isMoveText = (typed) => /^(DEAL|(10|[A2-9TJQK])[SHDC]_?>?(F|C|\d\d?))$/i.test(typed);

export class MoveList {
  /** @type {{action: Action, move: Move, text: string, label: string}[]} `text` is for a link. */
  steps = [];
  #game;

  /** @param {import('../state/types.js').GameClass} Cls @param {number} deal */
  constructor(Cls, deal) {
    this.Cls = Cls;
    this.deal = deal;
    this.#game =
      /** @type {import('../../../../generator/runtime/session/session.js').SessionGame} */ (
        Cls.fromDeal(deal, { kind: 'numbered' }).boot()
      );
    /** One more than the steps. */
    this.snaps = [this.#game.snapshot()];
  }

  get text() {
    return this.steps.map(({ text }) => text).join('-');
  }

  get boards() {
    return this.snaps.map((snap) => this.#game.session.piles.boardOf(this.#game, snap));
  }

  /** A copy with only its first moves. @param {number} count */
  upTo(count) {
    const list = new MoveList(this.Cls, this.deal);
    for (const { action } of this.steps.slice(0, count)) list.addAction(action);
    return list;
  }

  /** @param {MoveList} other */
  movesInCommonWith(other) {
    const differs = this.steps.findIndex(({ text }, at) => text !== other.steps[at]?.text);
    return differs < 0 ? this.steps.length : differs;
  }

  get isWon() {
    return this.#game.won;
  }

  /** @param {Partial<Action>} action From a game's log. A deal names no piles. */
  addAction({ f = 'stock', i, to = f }) {
    const { pileById } = this.#game;
    return this.#add({ from: pileById.get(f), idx: i, to: pileById.get(to) });
  }

  /** Adds them. @param {Move[]} moves */
  with(moves) {
    for (const move of moves) this.#add(this.#game.session.piles.pileMoveOf(this.#game, move));
    return this;
  }

  /** @param {string} typed One move of a link. @returns {boolean} Whether it is legal. */
  addText(typed) {
    const game = this.#game;
    const text = typed.toUpperCase().replace(/^10/, 'T').replace('>', '');
    if (text === DEAL) return this.addAction({});
    return game.cards.some((card) => {
      const from = game.pileOf(card);
      const idx = from.cards.indexOf(card);
      return game.piles.some(
        (to) => to !== from && nameOf(card) + placeOf(to) === text && this.#add({ from, idx, to }),
      );
    });
  }

  /** @param {Partial<PileMove>} given */
  #add({ from, idx = 0, to }) {
    const game = this.#game;
    const { moveOf, perform } = game.session.piles;
    const isDeal = from?.kind === 'stock' && from === to;
    if (game.won || !from || !to || !(isDeal || game.canDrop(from, idx, to))) return false;
    const [move, text] = [
      moveOf(game, { from, idx, to }),
      isDeal ? DEAL : nameOf(from.cards[idx]) + placeOf(to),
    ];
    const label = isDeal
      ? pageText('stockName')
      : `${words.cardName(from.cards[idx])}→${shortName(words, to)}`;
    if (!perform(game, { from, idx, to })) return false;
    this.steps.push({ action: game.actions[this.steps.length], move, text, label });
    this.snaps.push(game.snapshot());
    return true;
  }
}
