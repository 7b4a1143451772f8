// The search for any rules: best first, over every position that can be reached. Lemma 18 of
// docs/solver-proof.md shows that it misses no win.

import { allows, playInPlace } from '../../rules/moves.js';
import { DEAL, HOME } from '../../rules/places.js';
import { Distance } from './distance.js';
import { ForcedMoves } from './forced-moves.js';
import { Frontier } from './frontier.js';
import { Key } from './key.js';
import { Penalties } from './penalties.js';
import { lacksColumns, MOST_TRIES } from './rationing.js';
import { Relaxation } from './relaxation.js';
import { Steps } from './steps.js';
import { NO_POSITION, Visited } from './visited.js';

/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {import('../../rules/moves.js').Move} Move */

/** Most searches have ended by this position, so only then is the start tried with rationed columns. */
const RATIONED_AT = 30;

/**
 * A step as one number. The plain ones are a single move, with no deal or parking before it.
 * @param {number} card @param {number} onto @param {number} deals @param {boolean} isPlain
 */
const packStep = (card, onto, deals, isPlain) =>
  (deals << 17) | (isPlain ? PLAIN : 0) | ((onto & 255) << 8) | (card & 255);
const PLAIN = 1 << 16;
const cardIn = (/** @type {number} */ step) => (step << 24) >> 24;
const ontoIn = (/** @type {number} */ step) => (step << 16) >> 24;
const dealsIn = (/** @type {number} */ step) => step >> 17;

export class BestFirstSearch {
  /** @type {import('../solver.js').Verdict} */
  verdict = 'unknown';
  /** @type {Move[]} */
  line = [];
  /** The number of the position that is being searched, and its estimated distance from a win. */
  #current = NO_POSITION;
  #currentDistance = 0;
  /** The number of the position that `position` holds, if any. */
  #held = NO_POSITION;
  #hasSkippedMove = false;
  #isInconclusive = false;

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/types.js').Board} board
   * @param {import('../solver.js').Options} options
   */
  constructor(rules, board, options) {
    this.options = options;
    this.start = rules.positionOf(board);
    this.position = this.start.copy();
    this.key = new Key(rules);
    this.nextKey = new Key(rules);
    this.distance = new Distance(this.position);
    this.penalties = options.penalties ? new Penalties(this.position) : null;
    // Each way of pruning is on only where every part of the rules declares what it needs.
    this.forced = new ForcedMoves(rules, options);
    this.steps = new Steps(this.start, options, this.forced);
    const relaxes = options.relaxation && rules.allDeclare('onlyGives');
    this.relaxation = relaxes ? new Relaxation(this.position) : null;
    this.visited = new Visited(options.maxBytes / 2, this.key.words.length);
    this.frontier = new Frontier(options.maxBytes / 2, this.distance.costs.patience);
  }

  get bytes() {
    return this.visited.bytes + this.frontier.bytes;
  }

  get work() {
    return this.steps.work + (this.relaxation?.work ?? 0);
  }

  get hasGivenUp() {
    return this.visited.isFull || this.frontier.isFull || this.#isInconclusive;
  }

  /** Searches one new position. */
  advance() {
    const { position, relaxation } = this;
    if (this.visited.count === RATIONED_AT && this.#lacksColumns()) {
      this.verdict = 'lost';
      return;
    }
    if (!this.#reachNewPosition()) {
      this.#isInconclusive = this.#hasSkippedMove;
      if (!this.hasGivenUp) this.verdict = 'lost';
      return;
    }
    if (position.isWon) return this.#win();
    this.#currentDistance = Infinity;
    if (relaxation?.isDead()) this.penalties?.learnFrom(relaxation);
    else {
      this.#currentDistance = this.distance.measure();
      this.steps.forEach(position, this.#enqueue);
    }
    if (this.options.dives) this.frontier.steer(this.#currentDistance);
  }

  #lacksColumns() {
    if (!this.relaxation || !this.options.rationing) return false;
    this.position.set(this.start);
    this.#held = NO_POSITION;
    return lacksColumns(this.relaxation, MOST_TRIES);
  }

  /** @returns {boolean} Whether any is left. */
  #reachNewPosition() {
    const { frontier, visited } = this;
    for (this.#current = NO_POSITION; this.#current === NO_POSITION; ) {
      if (visited.isFull || (visited.count > 0 && !frontier.take())) return false;
      const { from, step } = frontier;
      visited.read(from, this.key.words);
      if (this.#leadsToVisited(step)) continue;
      this.#take(from, step, playInPlace);
      this.#held = this.#current = visited.add(this.key.pack(this.position), from, step);
    }
    return true;
  }

  /**
   * A quick test, which may miss. If the move sets more off, its key is never a visited one's.
   * @param {number} step From the position in `key`.
   */
  #leadsToVisited(step) {
    if (!(step & PLAIN)) return false;
    return this.visited.has(this.nextKey.packAfter(this.key, cardIn(step), ontoIn(step)));
  }

  /**
   * Plays a step from the position in `key`, and the moves that are then forced. From no position, it
   * plays those of the start.
   * @param {number} from @param {number} step @param {(position: Position, move: Move) => unknown} play
   */
  #take(from, step, play) {
    const { position, key, forced } = this;
    if (from === NO_POSITION) position.set(this.start);
    else {
      if (from !== this.#held) key.unpack(position);
      this.steps.take(position, cardIn(step), ontoIn(step), dealsIn(step), play);
    }
    for (let move = forced.find(position); move; move = forced.find(position)) play(position, move);
  }

  #win() {
    this.verdict = 'won';
    this.#held = NO_POSITION;
    for (const { from, step } of this.visited.pathTo(this.#current)) {
      this.visited.read(from, this.key.words);
      this.#take(from, step, (position, move) => {
        this.line.push(move);
        playInPlace(position, move);
      });
    }
  }

  /** @type {import('./steps.js').VisitStep} */
  #enqueue = (card, onto, deals) => {
    const { position } = this;
    if (card >= 0 && position.under[card] === HOME) {
      // A safe card that is taken back would only be sent home again.
      if (this.forced.safeMoves?.isSafe(position, card)) return;
      // A line must name the exact copy that moves. Skipping the move rules out a verdict of lost.
      if (position.rules.goal.isAmbiguous(position, card)) {
        this.#hasSkippedMove = true;
        return;
      }
    }
    const isPlain = card >= 0 && deals === 0 && (!this.steps.cells || allows(position, card, onto));
    const step = packStep(card, onto, deals, isPlain);
    if (this.#leadsToVisited(step)) return;
    const [before, { distance }] = [this.#currentDistance, this];
    const estimate =
      onto === DEAL.onto
        ? distance.afterDeal()
        : before +
          distance.change(card, onto, deals) +
          (this.penalties?.add(card, onto, before) ?? 0);
    this.frontier.add(this.#current, step, estimate);
  };
}
