// Scores the moves of a playout under any rules, with fixed scores. Its playouts run to a win.

import { KING } from '../../rules/cards.js';
import { canLift, isSettled } from '../../rules/moves.js';
import { DEAL, HOME, isSidePile, NOTHING, TABLE } from '../../rules/places.js';
import { isSafe } from '../../solver/safe-moves.js';

/** @typedef {import('../../rules/position.js').Position} Position */

const SCORES = {
  deal: -100,
  home: 130,
  safe: 1000,
  intoSidePile: -320,
  emptiesSidePile: 240,
  offStack: 220,
  turns: 620,
  empties: 210,
  leavesNonParent: 100,
  shift: -120,
  freesMove: 150,
  coversMove: -40,
  trapsChild: -90,
  fillsColumn: -110,
};
const FINISH_NODES = 300;

/** Whether it can and must move. @param {Position} position @param {number} card */
const needsMove = (position, card) =>
  canLift(position, card) && (isSidePile(position.under[card]) || !isSettled(position, card));

/**
 * Whether uncovering `parent` would allow a move by a card other than `except`.
 * @param {Position} position @param {number} parent @param {number} except
 */
function isAwaited(position, parent, except) {
  const { rules, columnOf } = position;
  for (const child of rules.children[parent]) {
    const isElsewhere = child !== except && columnOf[child] !== columnOf[parent];
    if (isElsewhere && needsMove(position, child)) return true;
  }
  return rules.goal.isNextHome(position, parent);
}

export class FixedScorer {
  mostShifts = 2;
  scoresSafeMoves = true;

  /** @param {Position} position */
  constructor(position) {
    this.position = position;
  }

  get isDone() {
    return this.position.isWon;
  }

  /** Counts the cards that are not yet where the goal wants them. */
  get workLeft() {
    const { position } = this;
    const { under, columnOf, rules } = position;
    const isInPlace = (/** @type {number} */ card) =>
      under[card] === HOME ||
      (!rules.goal.takesSingleCards && columnOf[card] >= 0 && isSettled(position, card));
    return position.isWon ? 0 : 1 + rules.cards.filter((card) => !isInPlace(card)).length;
  }

  begin() {}

  /** @param {number} card @param {number} onto */
  score(card, onto) {
    return onto === DEAL.onto ? SCORES.deal : this.#leaving(card) + this.#landing(card, onto);
  }

  /** @param {number} card @param {number} onto */
  isWorthShifting(card, onto) {
    const below = this.position.under[card];
    if (below >= 0) return isAwaited(this.position, below, card);
    return isSidePile(below) || (below === TABLE && onto >= 0);
  }

  /** @param {import('../../solver/solver.js').Solver} solver */
  canBeFinished(solver) {
    return solver.search(this.position.board).run(FINISH_NODES) === 'won';
  }

  /** @param {number} card */
  #leaving(card) {
    const { position } = this;
    const below = position.under[card];
    if (isSidePile(below)) {
      return position.rules.sidePileAt(below)?.isStack ? SCORES.offStack : SCORES.emptiesSidePile;
    }
    if (below >= 0 && position.isHidden[below]) return SCORES.turns;
    if (below === TABLE) return SCORES.empties;
    const score = below >= 0 && isAwaited(position, below, card) ? SCORES.freesMove : 0;
    return score + (isSettled(position, card) ? SCORES.shift : SCORES.leavesNonParent);
  }

  /** @param {number} card @param {number} onto */
  #landing(card, onto) {
    const { position } = this;
    if (isSidePile(onto)) return SCORES.intoSidePile;
    if (onto === HOME) return SCORES.home + (isSafe(position, card) ? SCORES.safe : 0);
    if (onto < 0) return card % KING === KING - 1 ? 0 : SCORES.fillsColumn;
    let score = position.rules.goal.isNextHome(position, onto) ? SCORES.coversMove : 0;
    let top = card;
    while (position.over[top] !== NOTHING) top = position.over[top];
    for (const child of position.rules.children[top]) {
      const isBuried = position.columnOf[child] === position.columnOf[onto];
      if (isBuried && needsMove(position, child)) score += SCORES.trapsChild;
    }
    return score;
  }
}
