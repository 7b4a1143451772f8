// The search for games with cells, a stock, runs or two decks: best first, over every position that
// can be reached. Lemmas 18 and 20 of docs/solver-proof.md show that it misses no win.

import { KING } from '../../rules/cards.js';
import { forEachLegalMove, isLegal, playInPlace } from '../../rules/moves.js';
import { HOME, TABLE } from '../../rules/position.js';
import { CELL, DEAL } from '../../rules/wider/places.js';
import { isOneOfTwoAtHome } from '../../rules/wider/two-decks.js';
import { Frontier } from '../general/frontier.js';
import { NO_POSITION, Visited } from '../general/visited.js';
import { dependants } from '../safe-moves.js';
import { distanceChange, distanceOf } from './distance.js';
import { Key } from './packing.js';
import { Relaxation } from './relaxation.js';

/** @typedef {InstanceType<ReturnType<typeof import('../../rules/wider/stock-to-waste.js').withStockToWaste>>} WastePosition */

const PATIENCE = 10;

/** A stored move's place also counts the deals that come before it, in steps of this. */
const ONE_DEAL = 256;

export class WiderSearch {
  /** @type {import('../solver.js').Verdict} */
  verdict = 'unknown';
  /** @type {import('../../rules/moves.js').Move[]} */
  line = [];
  #current = NO_POSITION;
  /** The moves from the present position, as pairs of numbers. */
  #moves = /** @type {number[]} */ ([]);
  #distance = 0;
  #hasSkippedMove = false;
  #isInconclusive = false;

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/position.js').Board} board
   * @param {import('../solver.js').Options} options
   */
  constructor(rules, board, options) {
    this.options = options;
    this.position = rules.positionOf(board);
    this.next = this.position.copy();
    const isRelaxed = options.relaxation && Relaxation.isOfUse(rules.values);
    this.relaxation = isRelaxed ? new Relaxation(this.position) : null;
    this.ahead = this.position.copy();
    this.key = new Key(rules.cards.length);
    this.nextKey = new Key(rules.cards.length);
    this.dependants = rules.cards.map((card) => dependants(rules, card));
    this.visited = new Visited(options.maxBytes, this.key.words.length);
    this.frontier = new Frontier(this.visited, options.dives, PATIENCE);
    this.frontier.add(this.visited.add(this.key.pack(this.position), NO_POSITION, 0, 0), 0);
  }

  get bytes() {
    return this.visited.bytes;
  }

  get isOutOfMemory() {
    return this.visited.isFull || this.#isInconclusive;
  }

  /** Looks at one position. */
  advance() {
    const { position, key } = this;
    this.#current = this.frontier.take();
    if (this.#current === NO_POSITION) {
      if (this.#hasSkippedMove) this.#isInconclusive = true;
      else this.verdict = 'lost';
      return;
    }
    this.visited.read(this.#current, key.words);
    key.unpack(position);
    if (position.isWon) return this.#win();
    const moves = this.#moves;
    moves.length = 0;
    forEachLegalMove(position, this.#note);
    const safe = this.options.safeMoves ? this.#safeCard() : -1;
    if (safe < 0 && (moves.length === 0 || this.relaxation?.isDead())) return;
    this.#distance = distanceOf(position);
    if (safe >= 0) return this.#enqueue(safe, HOME);
    for (let i = 0; i < moves.length; i += 2) this.#enqueue(moves[i], moves[i + 1]);
  }

  #win() {
    this.verdict = 'won';
    this.line = this.visited.movesTo(this.#current).flatMap(({ card, onto }) => {
      const deals = Math.round(onto / ONE_DEAL);
      return [...Array(Math.abs(deals)).fill(DEAL), { card, onto: onto - deals * ONE_DEAL }];
    });
  }

  #safeCard() {
    const moves = this.#moves;
    for (let i = 0; i < moves.length; i += 2)
      if (moves[i + 1] === HOME && this.#isSafe(moves[i])) return moves[i];
    return -1;
  }

  /** @param {number} card @param {number} onto */
  #note = (card, onto) => {
    const { position } = this;
    // A line must name the very card that moves.
    const isUnnamed =
      card >= 0 &&
      position.under[card] === HOME &&
      position.rules.values.decks &&
      isOneOfTwoAtHome(position, card);
    if (isUnnamed) this.#hasSkippedMove = true;
    else this.#moves.push(card, onto);
  };

  /** @param {number} card */
  #isSafe(card) {
    const { position } = this;
    const others = this.dependants[card];
    for (let i = 0; i < others.length; i++) if (position.under[others[i]] !== HOME) return false;
    return !position.isKept(card);
  }

  /** @param {number} card @param {number} onto */
  #enqueue(card, onto) {
    const { position } = this;
    const { goal, stock } = position.rules.values;
    if (onto === DEAL.onto && stock === 'waste' && this.options.sleepSets)
      return this.#enqueueDraws();
    if (onto === DEAL.onto || (goal === 'runs' && this.#mayFinishRun(card))) {
      return this.#enqueueFrom(position, { card, onto }, 0);
    }
    // It would only be sent home again.
    if (position.under[card] === HOME && this.options.safeMoves && this.#isSafe(card)) return;
    const key = this.nextKey.packAfter(this.key, position, card, onto);
    const number = this.visited.add(key, this.#current, card, onto);
    if (number !== NO_POSITION)
      this.frontier.add(number, this.#distance + distanceChange(position, card, onto));
  }

  /** @param {number} card Whether moving it brings an Ace to the top of a column. */
  #mayFinishRun(card) {
    const { under, columnOf, tops } = this.position;
    return (
      under[card] % KING === 0 || (columnOf[card] < 0 ? card : tops[columnOf[card]]) % KING === 0
    );
  }

  /** Dealing to a waste changes no other move, so it waits until a card that it shows is played. */
  #enqueueDraws() {
    const ahead = /** @type {WastePosition} */ (this.ahead.set(this.position));
    const { parents } = ahead.rules;
    // Going round again shows nothing new, and uses up a pass.
    let turnsOver = 0;
    for (let deals = 1; ahead.canDeal && (ahead.stockSize > 0 || turnsOver++ === 0); deals++) {
      playInPlace(ahead, DEAL);
      const card = ahead.wasteTop;
      if (card < 0) continue;
      for (const onto of ahead.rules.values.cells
        ? [HOME, TABLE, CELL, ...parents[card]]
        : [HOME, TABLE, ...parents[card]]) {
        if (isLegal(ahead, { card, onto })) this.#enqueueFrom(ahead, { card, onto }, deals);
      }
    }
  }

  /** @param {import('./packing.js').Position} from @param {import('../../rules/moves.js').Move} move @param {number} deals */
  #enqueueFrom(from, move, deals) {
    const next = playInPlace(this.next.set(from), move);
    const number = this.visited.add(
      this.nextKey.pack(next),
      this.#current,
      move.card,
      move.onto + deals * ONE_DEAL,
    );
    if (number !== NO_POSITION) this.frontier.add(number, distanceOf(next));
  }
}
