// The quick player, which plays the best-scoring move without looking ahead, and a game of it.

import { DECK, DECK_SIZE } from '../../rules/cards.js';
import { forEachLegalMove, isNextHome, playInPlace } from '../../rules/moves.js';
import { HOME, TABLE } from '../../rules/position.js';
import { dependants } from '../../solver/safe-moves.js';
import { describe, isSettled, isWorthShifting, MOST_FEATURES } from './features.js';
import { WEIGHTS } from './weights.js';

/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {import('../../solver/solver.js').Solver} Solver */

/** How many moves in a row may be of settled cards, which could otherwise go on for ever. */
const MOST_SHIFTS = 3;
const FINISH_NODES = 40;

/** @param {Solver} solver @param {Position} position All face up, so a loss nearly always shows at once. */
export const isFinishable = (solver, position) =>
  solver.search(position.board).run(FINISH_NODES) !== 'lost';

/** @param {Position} position It is played on. */
export const playoutOf = (position) => new (position.rules.coach?.Playout ?? Playout)(position);

export class Playout {
  /** How many moves it has made in all its games. */
  moves = 0;
  faceDown = 0;
  /** Added to each score, for play that is a little different every time. */
  noise = () => 0;
  weights = WEIGHTS;
  cells = new Int16Array(MOST_FEATURES);
  #move = { card: -1, onto: HOME };
  #bestScore = 0;
  #shifts = 0;
  #lastShifted = -1;

  /** @param {Position} position It is played on. */
  constructor(position) {
    this.position = position;
    this.depths = new Int8Array(position.tops.length);
    this.dependants = DECK.map((card) => dependants(position.rules, card));
  }

  /** Call when the position has been set. */
  begin() {
    const { isHidden, columnOf } = this.position;
    this.depths.fill(0);
    this.faceDown = this.#shifts = 0;
    this.#lastShifted = -1;
    for (let card = 0; card < DECK_SIZE; card++) {
      if (!isHidden[card]) continue;
      this.depths[columnOf[card]]++;
      this.faceDown++;
    }
  }

  /** Plays until every card is face up or it has no move. @returns {number} The cards face down. */
  run() {
    this.begin();
    while (this.faceDown > 0) {
      const move = this.choose();
      if (!move) break;
      this.play(move);
    }
    return this.faceDown;
  }

  /** @param {Solver} solver It takes over once every card is face up. */
  wins(solver) {
    return this.run() === 0 && isFinishable(solver, this.position);
  }

  /** @returns {import('../../rules/moves.js').Move | null} Valid until the next call. */
  choose() {
    const move = this.#move;
    move.card = this.safeCard();
    move.onto = HOME;
    this.#bestScore = -Infinity;
    if (move.card < 0) forEachLegalMove(this.position, this.#consider);
    return move.card < 0 ? null : move;
  }

  /** @param {import('../../rules/moves.js').Move} move */
  play(move) {
    const { position } = this;
    const below = position.under[move.card];
    if (below >= 0 && position.isHidden[below]) {
      this.depths[position.columnOf[move.card]]--;
      this.faceDown--;
    }
    const isShift = move.onto !== HOME && isSettled(position, move.card);
    this.#shifts = isShift ? this.#shifts + 1 : 0;
    this.#lastShifted = isShift ? move.card : -1;
    playInPlace(position, move);
    this.moves++;
  }

  /** A card that can go home and that nothing can need, or -1. */
  safeCard() {
    const { tops, homeCounts, under } = this.position;
    for (let column = 0; column < tops.length; column++) {
      const top = tops[column];
      if (top === TABLE || !isNextHome(homeCounts, top)) continue;
      const others = this.dependants[top];
      let home = 0;
      while (home < others.length && under[others[home]] === HOME) home++;
      if (home === others.length) return top;
    }
    return -1;
  }

  /** @param {number} card @param {number} onto */
  score(card, onto) {
    const { cells, weights } = this;
    let score = this.noise();
    for (let i = describe(this.position, this.depths, card, onto, cells); i > 0; i--) {
      score += weights[cells[i - 1]];
    }
    return score;
  }

  /** @param {number} card @param {number} onto */
  #consider = (card, onto) => {
    const { position } = this;
    if (onto !== HOME && isSettled(position, card)) {
      if (this.#shifts === MOST_SHIFTS || card === this.#lastShifted) return;
      if ((onto === TABLE && position.under[card] === TABLE) || !isWorthShifting(position, card))
        return;
    }
    const score = this.score(card, onto);
    if (score <= this.#bestScore) return;
    this.#bestScore = score;
    this.#move.card = card;
    this.#move.onto = onto;
  };
}
