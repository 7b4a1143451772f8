// The search for any rules: best first, over every position that can be reached. Lemma 18 of
// docs/solver-proof.md shows that it misses no win.

import { forEachLegalMove, forEachMoveOf, isLegal, playInPlace } from '../../rules/moves.js';
import { DEAL, HOME, NOTHING, STOCK } from '../../rules/places.js';
import { SafeMoves } from '../safe-moves.js';
import { Distance } from './distance.js';
import { Frontier } from './frontier.js';
import { Key } from './key.js';
import { Relaxation } from './relaxation.js';
import { NO_POSITION, Visited } from './visited.js';

/** @typedef {import('../../rules/position.js').Position} Position */

/** A stored move's `onto` has this added once for each deal from the stock that precedes it. */
const ONE_DEAL = 256;

export class BestFirstSearch {
  /** @type {import('../solver.js').Verdict} */
  verdict = 'unknown';
  /** @type {import('../../rules/moves.js').Move[]} */
  line = [];
  #played = 0;
  #current = NO_POSITION;
  #currentDistance = 0;
  #hasSkippedMove = false;
  #isInconclusive = false;

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/types.js').Board} board
   * @param {import('../solver.js').Options} options
   */
  constructor(rules, board, options) {
    this.position = rules.positionOf(board);
    this.next = this.position.copy();
    this.dealt = this.position.copy();
    this.key = new Key(rules);
    this.nextKey = new Key(rules);
    this.distance = rules.shared(Distance);
    // Each way of pruning is on only where every part of the rules declares what it needs.
    this.safeMoves = options.safeMoves ? rules.shared(SafeMoves) : null;
    const relaxes = options.relaxation && rules.allDeclare('onlyGives');
    this.relaxation = relaxes ? new Relaxation(this.position) : null;
    this.delaysDeals = options.lateDeals && rules.allDeclare('ignoresDeals');
    this.visited = new Visited(options.maxBytes, this.key.words.length);
    this.frontier = new Frontier(this.visited, options.dives);
    this.frontier.add(this.visited.add(this.key.pack(this.position), NO_POSITION, 0, 0), 0);
  }

  get bytes() {
    return this.visited.bytes;
  }

  get work() {
    return this.#played + (this.relaxation?.work ?? 0);
  }

  get hasGivenUp() {
    return this.visited.isFull || this.#isInconclusive;
  }

  /** Expands one position from the queue. */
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
    const safe = this.safeMoves?.find(position) ?? NOTHING;
    if (safe === NOTHING && this.relaxation?.isDead()) return;
    this.#currentDistance = -1;
    if (safe === NOTHING) forEachLegalMove(position, this.#enqueue);
    else this.#enqueue(safe, HOME);
  }

  #win() {
    this.verdict = 'won';
    this.line = this.visited.movesTo(this.#current).flatMap(({ card, onto }) => {
      const deals = Math.round(onto / ONE_DEAL);
      return [...Array(Math.abs(deals)).fill(DEAL), { card, onto: onto - deals * ONE_DEAL }];
    });
  }

  /** @param {number} card @param {number} onto */
  #enqueue = (card, onto) => {
    const { position } = this;
    const { activeParts, goal } = position.rules;
    if (onto === DEAL.onto) {
      return this.delaysDeals ? this.#enqueueAfterDeals() : this.#enqueuePlayed(position, DEAL, 0);
    }
    if (position.under[card] === HOME) {
      // A safe card that is taken back would only be sent home again.
      if (this.safeMoves?.isSafe(position, card)) return;
      // A line must name the exact copy that moves. Skipping the move rules out a verdict of lost.
      if (goal.isAmbiguous(position, card)) {
        this.#hasSkippedMove = true;
        return;
      }
    }
    for (let i = 0; i < activeParts.length; i++) {
      if (activeParts[i].reactsTo(position, card))
        return this.#enqueuePlayed(position, { card, onto }, 0);
    }
    const key = this.nextKey.packAfter(this.key, position, card, onto);
    const number = this.visited.add(key, this.#current, card, onto);
    if (number === NO_POSITION) return;
    if (this.#currentDistance < 0) this.#currentDistance = this.distance.of(position);
    this.frontier.add(number, this.#currentDistance + this.distance.change(position, card, onto));
  };

  /** Queues each run of deals only together with a move of the card that it shows (Lemma 17). */
  #enqueueAfterDeals() {
    const dealt = this.dealt.set(this.position);
    const dealer = dealt.rules.partAt(STOCK);
    let deals = 0;
    /** @type {import('../../rules/moves.js').Visit} */
    const enqueue = (card, onto) => this.#enqueuePlayed(dealt, { card, onto }, deals);
    // Turning the waste over a second time would show nothing new.
    for (let turnsOver = 0; isLegal(dealt, DEAL); ) {
      if (dealt.sizeOf(STOCK) === 0 && ++turnsOver > 1) return;
      playInPlace(dealt, DEAL);
      deals++;
      this.#played++;
      for (const card of dealer.offered(dealt)) forEachMoveOf(dealt, card, enqueue);
    }
  }

  /**
   * Queues the result of a move that follows `deals` deals.
   * @param {Position} from @param {import('../../rules/moves.js').Move} move @param {number} deals
   */
  #enqueuePlayed(from, move, deals) {
    const next = playInPlace(this.next.set(from), move);
    this.#played++;
    const stored = move.onto + deals * ONE_DEAL;
    const number = this.visited.add(this.nextKey.pack(next), this.#current, move.card, stored);
    if (number !== NO_POSITION) this.frontier.add(number, this.distance.of(next));
  }
}
