// The quick player, which plays the best-scoring move without looking ahead. A playout is one
// of its games.

import { forEachLegalMove, isSettled, playInPlace } from '../../rules/moves.js';
import { HOME, NOTHING } from '../../rules/places.js';
import { SafeMoves } from '../../solver/safe-moves.js';
import { FixedScorer } from './fixed-scorer.js';
import { LearntScorer } from './learnt-scorer.js';

/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {import('./scorer.js').Scorer} Scorer */

const MOST_MOVES_A_CARD = 8;

/** @param {Position} position @returns {Scorer} The learnt weights know only Yukon's kinds of move. */
const scorerFor = (position) =>
  position.rules.allDeclare('isLikeYukon') ? new LearntScorer(position) : new FixedScorer(position);

export class Playout {
  /** How many moves it has made in all its games. */
  moves = 0;
  #best = { card: NOTHING, onto: HOME, score: 0 };
  /** How many shifts were made in a row. A shift moves a card that could be put back, but not home. */
  #shifts = 0;
  #lastShifted = NOTHING;

  /**
   * @param {Position} position It is mutated.
   * @param {() => number} noise Added to each score, for play that is a little different every time.
   */
  constructor(position, noise = () => 0, scorer = scorerFor(position)) {
    this.position = position;
    this.noise = noise;
    this.scorer = scorer;
    this.safeMoves = position.rules.shared(SafeMoves);
  }

  /** @returns {number} How much was left to do when it stopped, which is 0 at best. */
  run() {
    this.#playUntil(() => this.scorer.isDone);
    return this.scorer.workLeft;
  }

  /** @param {import('../../solver/solver.js').Solver} solver It takes over once every card is face up. */
  wins(solver) {
    const { position } = this;
    const isAllFaceUp = () => !position.isHidden.includes(1);
    this.#playUntil(isAllFaceUp);
    return isAllFaceUp() && this.scorer.canBeFinished(solver);
  }

  /** @returns {import('../../rules/moves.js').Move | null} Valid until the next call. */
  choose() {
    const best = this.#best;
    best.card = this.scorer.scoresSafeMoves ? NOTHING : this.safeMoves.find(this.position);
    best.onto = HOME;
    if (best.card !== NOTHING) return best;
    best.score = -Infinity;
    forEachLegalMove(this.position, this.#consider);
    return best.score === -Infinity ? null : best;
  }

  /** @param {() => boolean} isDone */
  #playUntil(isDone) {
    const { position, scorer } = this;
    scorer.begin();
    this.#shifts = 0;
    this.#lastShifted = NOTHING;
    for (let left = MOST_MOVES_A_CARD * position.under.length; left > 0 && !isDone(); left--) {
      const move = this.choose();
      if (!move) return;
      const isShift = this.#isShift(move.card, move.onto);
      this.#shifts = isShift ? this.#shifts + 1 : 0;
      this.#lastShifted = isShift ? move.card : NOTHING;
      scorer.beforeMove?.(move.card);
      playInPlace(position, move);
      this.moves++;
    }
  }

  /** @param {number} card @param {number} onto */
  #isShift(card, onto) {
    return card >= 0 && onto !== HOME && isSettled(this.position, card);
  }

  /** @param {number} card @param {number} onto */
  #consider = (card, onto) => {
    const [{ scorer }, best] = [this, this.#best];
    if (this.#isShift(card, onto)) {
      if (this.#shifts >= scorer.mostShifts) return;
      if (!scorer.isWorthShifting(card, onto, this.#lastShifted)) return;
    }
    const score = this.noise() + scorer.score(card, onto);
    if (score <= best.score) return;
    best.score = score;
    best.card = card;
    best.onto = onto;
  };
}
