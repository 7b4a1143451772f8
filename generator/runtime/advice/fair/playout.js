// The quick player, which plays the best-scoring move without looking ahead. A playout is one
// of its games. It sees no face-down card.

import { forEachLegalMove, isSettled, playInPlace, turnsCard } from '../../rules/moves.js';
import { DEAL, HOME, isSidePile, NOTHING, STOCK, TABLE } from '../../rules/places.js';
import { SafeMoves } from '../../solver/safe-moves.js';
import { Features } from './features.js';
import { FREES, topHasChildIn, useOf } from './standing.js';

/** @typedef {import('../../rules/position.js').Position} Position */

const MOST_MOVES_A_CARD = 8;
/** A shift moves a card that could be put back, but not home. They could go on for ever. */
const MOST_SHIFTS_IN_A_ROW = 3;

/** A loss nearly always shows within this many nodes, once every card is face up. */
export const FINISH_NODES = 40;

/** @param {import('../../solver/solver.js').Solver} solver @param {Position} position */
export const isFinishable = (solver, position) =>
  solver.search(position.board).run(FINISH_NODES) !== 'lost';

/**
 * Whether turning the columns' cards is the heart of the game. A playout then stops once all are face
 * up, as the fair player leaves the rest to the solver. In any other game it plays on to the end.
 * @param {import('../../rules/types.js').RuleValues} values
 */
const endsFaceUp = ({ faceDown, stock, reserve, move }) =>
  faceDown.some(Boolean) && stock !== 'waste' && !reserve && !move;

export class Playout {
  /** How many moves it has made in all its games. */
  moves = 0;
  #best = { card: NOTHING, onto: HOME, score: 0 };
  #shifts = 0;
  #lastShifted = NOTHING;

  /**
   * @param {Position} position It is mutated. @param {ArrayLike<number>} weights
   * @param {() => number} noise Added to each score, for play that is a little different every time.
   */
  constructor(position, weights, noise = () => 0) {
    this.position = position;
    this.weights = weights;
    this.noise = noise;
    this.safeMoves = position.rules.shared(SafeMoves);
    this.endsFaceUp = endsFaceUp(position.rules.values);
    // With few parents for each card, a careless move can block the game for good.
    const knotsEasily = position.rules.values.build === 'same-suit';
    /** Whether a playout that has turned every card is often lost all the same. */
    this.mayEndLost = this.endsFaceUp && knotsEasily;
    this.features = new Features(position, knotsEasily || !this.endsFaceUp);
  }

  /** @returns {number} How many cards were left to turn or to place when it stopped. At best none. */
  run() {
    const { position, features } = this;
    features.countFaceDown();
    this.#shifts = 0;
    this.#lastShifted = NOTHING;
    for (let left = MOST_MOVES_A_CARD * position.under.length; left > 0 && !this.#isDone; left--) {
      const move = this.choose();
      if (!move) break;
      this.#countShift(move.card, move.onto);
      const turns = turnsCard(position, move) || position.rules.goal.takesRuns;
      playInPlace(position, move);
      if (turns) features.countFaceDown();
      this.moves++;
    }
    if (this.#isDone) return 0;
    if (this.endsFaceUp) return this.#unturned;
    const isUnplaced = (/** @type {number} */ card) =>
      position.isHidden[card] || !isSettled(position, card);
    return 1 + position.rules.cards.filter(isUnplaced).length;
  }

  /** @param {import('../../solver/solver.js').Solver} solver It takes over once every card is face up. */
  wins(solver) {
    return this.run() === 0 && (!this.endsFaceUp || isFinishable(solver, this.position));
  }

  /** @returns {import('../../rules/moves.js').Move | null} Valid until the next call. */
  choose() {
    const best = this.#best;
    best.card = this.safeMoves.find(this.position);
    best.onto = HOME;
    if (best.card !== NOTHING) return best;
    best.score = -Infinity;
    forEachLegalMove(this.position, this.#consider);
    return best.score === -Infinity ? null : best;
  }

  /** @param {number} card @param {number} onto */
  score(card, onto) {
    const { features, weights } = this;
    features.describe(card, onto);
    let score = 0;
    for (let i = 0; i < features.count; i++) score += weights[features.cells[i]];
    return score;
  }

  /** @param {Position} position @param {import('../../rules/moves.js').Move} move */
  scoreIn(position, { card, onto }) {
    this.position.set(position);
    this.features.countFaceDown();
    return this.score(card, onto);
  }

  get #unturned() {
    return this.features.faceDown + this.position.sizeOf(STOCK);
  }

  get #isDone() {
    return this.endsFaceUp ? this.#unturned === 0 : this.position.isWon;
  }

  /** @param {number} card @param {number} onto */
  #isShift(card, onto) {
    return onto !== DEAL.onto && onto !== HOME && isSettled(this.position, card);
  }

  /** One that frees a column or a cell is not counted, as its reverse is. @param {number} card @param {number} onto */
  #countShift(card, onto) {
    const isShift = this.#isShift(card, onto);
    this.#lastShifted = isShift ? card : NOTHING;
    if (!isShift) this.#shifts = 0;
    else if (this.position.under[card] >= 0) this.#shifts++;
  }

  /** Whether it would allow anything new. @param {number} card @param {number} onto */
  #isWorthShifting(card, onto) {
    const { position } = this;
    const below = position.under[card];
    if (card === this.#lastShifted || below === HOME) return false;
    if (below < 0) return onto >= 0 || (below !== TABLE && !isSidePile(onto));
    if (this.#shifts >= MOST_SHIFTS_IN_A_ROW) return false;
    if (topHasChildIn(position, card, position.columnOf[card])) return true;
    return position.rules.goal.isNextHome(position, below) || useOf(position, below, 0) >= FREES;
  }

  /** @param {number} card @param {number} onto */
  #consider = (card, onto) => {
    if (this.#isShift(card, onto) && !this.#isWorthShifting(card, onto)) return;
    const best = this.#best;
    const score = this.noise() + this.score(card, onto);
    if (score <= best.score) return;
    best.score = score;
    best.card = card;
    best.onto = onto;
  };
}
