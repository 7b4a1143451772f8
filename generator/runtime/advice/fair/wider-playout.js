// The quick player of the wider rules. It scores a move by what is in sight, and plays to the end.

import { KING } from '../../rules/cards.js';
import { forEachLegalMove, playInPlace } from '../../rules/moves.js';
import { HOME, NOTHING, TABLE } from '../../rules/position.js';
import { CELL, DEAL, WASTE } from '../../rules/wider/places.js';
import { dependants } from '../../solver/safe-moves.js';

/** @typedef {import('../../rules/position.js').Position} Position */

const SCORES = {
  deal: -100,
  home: 130,
  intoCell: -320,
  outOfCell: 240,
  outOfWaste: 220,
  turns: 620,
  empties: 210,
  comesLoose: 100,
  shift: -120,
  freesMove: 150,
  coversMove: -40,
  trapsChild: -90,
  fillsColumn: -110,
};
/** How many moves in a row may be of cards that could return, which could go on for ever. */
const MOST_SHIFTS = 2;
const MOST_MOVES_A_CARD = 8;
const FINISH_NODES = 300;

/** @param {Position} position @param {number} card Whether it lies where it could return to. */
export function liesWell({ rules, under, isHidden }, card) {
  const below = under[card];
  if (below >= 0) return !isHidden[below] && rules.fits(card, below);
  if (below === CELL) return rules.values.cellsRefill !== false;
  return below === TABLE ? rules.mayHeadColumn[card] : below === HOME;
}

/** @param {Position} position @param {number} card Whether it is in sight and must move some time. */
const needsMove = (position, card) =>
  position.canLift(card) && (position.under[card] === CELL || !liesWell(position, card));

/** @param {Position} position @param {number} parent @param {number} but Whether a card waits for it. */
function isAwaited(position, parent, but) {
  const { rules, columnOf } = position;
  for (const child of rules.children[parent]) {
    if (child !== but && columnOf[child] !== columnOf[parent] && needsMove(position, child))
      return true;
  }
  return position.isNextHome(parent);
}

export class Playout {
  /** How many moves it has made in all its games. */
  moves = 0;
  /** Added to each score, for play that is a little different every time. */
  noise = () => 0;
  #best = { card: 0, onto: 0, score: 0 };
  #shifts = 0;

  /** @param {Position} position It is played on. */
  constructor(position) {
    this.position = position;
    this.dependants = position.rules.cards.map((card) => dependants(position.rules, card));
  }

  begin() {
    this.#shifts = 0;
  }

  /** @param {() => boolean} [isDone] @returns {number} How many cards are left out of order. */
  run(isDone = () => false) {
    const { position } = this;
    const best = this.#best;
    this.begin();
    for (let left = MOST_MOVES_A_CARD * position.under.length; left > 0; left--) {
      if (position.isWon || isDone()) break;
      best.score = -Infinity;
      forEachLegalMove(position, this.#consider);
      if (best.score === -Infinity) break;
      this.#shifts = this.#isShift(best.card, best.onto) ? this.#shifts + 1 : 0;
      playInPlace(position, best);
      this.moves++;
    }
    const { under, rules } = position;
    const isDown = (/** @type {number} */ card) =>
      under[card] === HOME ||
      (rules.values.goal && under[card] !== CELL && liesWell(position, card));
    return position.isWon ? 0 : 1 + rules.cards.filter((card) => !isDown(card)).length;
  }

  /** @param {import('../../solver/solver.js').Solver} solver It takes over once every card is face up. */
  wins(solver) {
    const { position } = this;
    const isOpen = () => !position.isHidden.includes(1);
    if (this.run(isOpen) === 0) return true;
    return isOpen() && solver.search(position.board).run(FINISH_NODES) === 'won';
  }

  /** A card that can go home and that nothing can need, or -1. */
  safeCard() {
    let safe = -1;
    forEachLegalMove(this.position, (card, onto) => {
      if (onto === HOME && this.#isSafe(card)) safe = Math.max(safe, card);
    });
    return safe;
  }

  /** @param {number} card @param {number} onto */
  score(card, onto) {
    return (
      this.noise() +
      (onto === DEAL.onto ? SCORES.deal : this.#leaving(card) + this.#landing(card, onto))
    );
  }

  /** @param {number} card */
  #leaving(card) {
    const { position } = this;
    const below = position.under[card];
    if (below === CELL) return SCORES.outOfCell;
    if (below === WASTE) return SCORES.outOfWaste;
    if (below >= 0 && position.isHidden[below]) return SCORES.turns;
    const score = below >= 0 && isAwaited(position, below, card) ? SCORES.freesMove : 0;
    if (below !== TABLE && liesWell(position, card)) return score + SCORES.shift;
    return score + (below === TABLE ? SCORES.empties : SCORES.comesLoose);
  }

  /** @param {number} card @param {number} onto */
  #landing(card, onto) {
    const { position } = this;
    if (onto === CELL) return SCORES.intoCell;
    if (onto === HOME) return SCORES.home + (this.#isSafe(card) ? 1000 : 0);
    if (onto < 0) return card % KING === KING - 1 ? 0 : SCORES.fillsColumn;
    let score = position.isNextHome(onto) ? SCORES.coversMove : 0;
    let top = card;
    while (position.over[top] !== NOTHING) top = position.over[top];
    for (const child of position.rules.children[top]) {
      if (position.columnOf[child] === position.columnOf[onto] && needsMove(position, child))
        score += SCORES.trapsChild;
    }
    return score;
  }

  /** @param {number} card */
  #isSafe(card) {
    const { position } = this;
    return (
      this.dependants[card].every((it) => position.under[it] === HOME) && !position.isKept(card)
    );
  }

  /** @param {number} card @param {number} onto */
  #isShift(card, onto) {
    return card >= 0 && onto !== HOME && liesWell(this.position, card);
  }

  /** @param {number} card @param {number} onto */
  #consider = (card, onto) => {
    const { position } = this;
    const below = position.under[card];
    if (this.#isShift(card, onto)) {
      const isOfUse =
        below >= 0
          ? isAwaited(position, below, card)
          : below === CELL || (below === TABLE && onto >= 0);
      if (!isOfUse || this.#shifts >= MOST_SHIFTS) return;
    }
    const score = this.score(card, onto);
    if (score > this.#best.score) Object.assign(this.#best, { card, onto, score });
  };
}
