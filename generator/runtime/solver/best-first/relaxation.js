// Proves a position lost (Lemma 16 of docs/solver-proof.md). Every part of the rules must declare
// `onlyGives`, since with a pile that takes any card, such as a free cell, every card could move.
//
// A card's spot is what it lies on now. Pretend that no move uses up a card to land on, and let
// cards leave their spots until none can. If even that does not reach the goal, nothing does.

import { DECK_SIZE, KING } from '../../rules/cards.js';
import { HOME, NOTHING, TABLE } from '../../rules/places.js';
import * as bits from './facts.js';
import { RunFinder } from './run-finder.js';

// V8 folds constants, but not imports.
const { AT_HOME, HAS_OPEN_PARENT, HOLDS_COLUMN, IN_RUN, LEFT, OPEN } = bits;

/**
 * @typedef {object} Supply A side pile, and how far its stock has been dealt.
 * @property {number[]} cards
 * @property {boolean} isInOrder
 * @property {number} draw
 * @property {number} drawn
 * @property {number} passesLeft
 */

export class Relaxation {
  /** What it has cost beyond one usual test for each position, in moves that could have been played. */
  work = 0;
  /** How many columns are empty or could be emptied, less those that are held. */
  freeColumns = 0;
  /** @type {Supply[]} */
  supplies = [];
  /** Whether a card takes an empty column only when `takeColumn` says so. */
  #isRationed = false;
  /** How many cards have not left their spots. */
  #staying = 0;
  #hasChanged = false;
  /** The cards that have become open, and whose effects have yet to be followed. @type {number[]} */
  #newlyOpen = [];
  /** The cards that have a place to land, but cannot get there yet. @type {number[]} */
  #waiting = [];

  /** @param {import('../../rules/position.js').Position} position The search updates it in place. */
  constructor(position) {
    const { rules } = position;
    this.position = position;
    this.facts = new Uint8Array(rules.cards.length);
    this.runs = rules.goal.takesSingleCards ? null : rules.shared(RunFinder);
  }

  isDead() {
    this.begin(false);
    do this.settle();
    while (!this.reachesGoal && this.draw());
    return !this.reachesGoal;
  }

  get reachesGoal() {
    if (!this.runs) return this.#staying === 0;
    return this.facts.every((fact) => fact & (IN_RUN | AT_HOME));
  }

  /** @param {number} card */
  isOpen(card) {
    return (this.facts[card] & OPEN) > 0;
  }

  /** Whether it comes in sight, but never leaves. @param {number} card */
  isStuck(card) {
    return !(this.facts[card] & LEFT) && (!this.position.isHidden[card] || this.isOpen(card));
  }

  /** Notes what is true before any card has moved. @param {boolean} isRationed */
  begin(isRationed) {
    const { position, facts } = this;
    const { under, tops, rules } = position;
    this.#isRationed = isRationed;
    this.#staying = this.freeColumns = 0;
    this.#waiting.length = this.supplies.length = 0;
    for (let card = 0; card < facts.length; card++) {
      facts[card] = under[card] === HOME ? LEFT | AT_HOME : 0;
      if (under[card] !== HOME) this.#staying++;
    }
    for (let card = 0; rules.values.takeBack && card < facts.length; card++) {
      if (under[card] === HOME) this.#open(card);
    }
    for (let column = 0; column < tops.length; column++) {
      if (tops[column] === TABLE) this.freeColumns++;
      else this.#open(tops[column]);
    }
    for (const part of rules.sideParts) {
      const supply = part.supply(position);
      const { cards = [], isInOrder = false, undrawn = 0, draw = 1, passesLeft = 0 } = supply ?? {};
      if (!supply?.isDealtOnColumns) {
        this.supplies.push({ cards, isInOrder, drawn: cards.length - undrawn, draw, passesLeft });
        continue;
      }
      for (const card of cards) {
        this.#learn(card, LEFT);
        this.#open(card);
      }
    }
  }

  /** Lets all happen that can without a draw from the stock. */
  settle() {
    const { heads } = this.position.rules.columns;
    const [newlyOpen, waiting] = [this.#newlyOpen, this.#waiting];
    do {
      while (newlyOpen.length > 0) this.#follow(/** @type {number} */ (newlyOpen.pop()));
      this.#hasChanged = false;
      for (let i = waiting.length - 1; i >= 0; i--) {
        if (this.#lands(waiting[i])) waiting.splice(i, 1);
      }
      if (this.freeColumns > 0 && !this.#isRationed) {
        for (const card of heads) if (this.#canBeLifted(card)) this.#release(card);
      }
      for (const supply of this.supplies) this.#releaseSupply(supply);
      if (this.runs && !this.#hasChanged) this.#findRuns(this.runs);
    } while (this.#hasChanged);
  }

  /** Draws from the stock, which may cover the waste. @returns {boolean} Whether it could. */
  draw() {
    for (const supply of this.supplies) {
      if (supply.drawn === supply.cards.length) {
        if (supply.passesLeft === 0) continue;
        supply.passesLeft--;
        supply.drawn = 0;
      }
      supply.drawn = Math.min(supply.cards.length, supply.drawn + supply.draw);
      return true;
    }
    return false;
  }

  /** The cards that could take a free column, and would gain something by it. */
  claimants() {
    const { under, rules } = this.position;
    const offered = this.supplies.flatMap(({ cards, isInOrder, drawn }) => {
      const shown = cards.slice(0, drawn);
      const top = shown.map((card) => this.facts[card] & LEFT).lastIndexOf(0);
      return isInOrder ? shown.slice(Math.max(0, top)) : shown;
    });
    return rules.columns.heads.filter((card) =>
      offered.includes(card)
        ? !this.isOpen(card)
        : under[card] !== TABLE && this.#canBeLifted(card),
    );
  }

  /** @param {number} card One of the claimants. */
  takeColumn(card) {
    if (this.position.columnOf[card] >= 0) this.#release(card);
    else this.#open(card);
    this.#learn(card, LEFT | HOLDS_COLUMN);
    this.freeColumns--;
    this.#waiting.push(card);
  }

  /** @param {number} card */
  holdsColumn(card) {
    return (this.facts[card] & HOLDS_COLUMN) > 0;
  }

  /** @returns {() => void} Brings the present state back. It must have settled. */
  saved() {
    const [facts, waiting] = [this.facts.slice(), [...this.#waiting]];
    const [staying, { freeColumns }] = [this.#staying, this];
    const supplies = this.supplies.map((supply) => ({ ...supply }));
    return () => {
      this.facts.set(facts);
      this.#waiting = [...waiting];
      this.#staying = staying;
      this.freeColumns = freeColumns;
      this.supplies = supplies.map((supply) => ({ ...supply }));
    };
  }

  /** @param {number} card */
  #open(card) {
    if (this.facts[card] & OPEN) return;
    this.facts[card] |= OPEN;
    this.#hasChanged = true;
    this.#newlyOpen.push(card);
  }

  /** @param {number} card It has become open. */
  #follow(card) {
    const { facts } = this;
    const { rules, isHidden } = this.position;
    const children = rules.children[card];
    this.#sendHome(card);
    if (isHidden[card] && facts[card] & HAS_OPEN_PARENT) this.#landOrWait(card);
    for (let i = 0; i < children.length; i++) {
      const child = children[i];
      if (facts[child] & HAS_OPEN_PARENT) continue;
      facts[child] |= HAS_OPEN_PARENT;
      if (!isHidden[child] || facts[child] & OPEN) this.#landOrWait(child);
    }
  }

  /** @param {number} card It is in sight, and has an open parent. */
  #landOrWait(card) {
    const isInColumn = this.position.columnOf[card] >= 0 && !(this.facts[card] & LEFT);
    if (isInColumn && !this.#lands(card)) this.#waiting.push(card);
  }

  /** @param {number} card @param {number} fact */
  #learn(card, fact) {
    if ((this.facts[card] & fact) !== fact) this.#hasChanged = true;
    if (fact & LEFT & ~this.facts[card]) this.#staying--;
    this.facts[card] |= fact;
  }

  /** Lets a card in a column leave, which opens the card under it. @param {number} card */
  #release(card) {
    const below = this.position.under[card];
    if (this.holdsColumn(card)) {
      this.facts[card] &= ~HOLDS_COLUMN;
      this.freeColumns++;
      this.#hasChanged = true;
    }
    if (this.facts[card] & LEFT || this.position.columnOf[card] < 0) return;
    this.#learn(card, LEFT);
    if (below === TABLE) this.freeColumns++;
    else this.#open(below);
  }

  /** @param {number} card @returns {number} The top of its block, or NOTHING if that cannot move. */
  #topOfBlock(card) {
    const { over, rules } = this.position;
    for (; over[card] !== NOTHING && !(this.facts[over[card]] & LEFT); card = over[card]) {
      if (!rules.columns.carries(card, over[card])) return NOTHING;
    }
    return card;
  }

  /** Whether it has yet to leave a column, and its block may move. @param {number} card */
  #canBeLifted(card) {
    const { columnOf, rules } = this.position;
    if (columnOf[card] < 0 || !this.isStuck(card)) return false;
    return !rules.values.move || this.#topOfBlock(card) !== NOTHING;
  }

  /** Lets it land on an open parent, if it can. @param {number} card @returns {boolean} Whether it is gone. */
  #lands(card) {
    const { facts } = this;
    const { rules, columnOf } = this.position;
    if ((facts[card] & (LEFT | HOLDS_COLUMN)) === LEFT) return true;
    if (rules.values.move && this.#topOfBlock(card) === NOTHING) return false;
    const parents = rules.parents[card];
    for (let i = 0; i < parents.length; i++) {
      const parent = parents[i];
      if (!(facts[parent] & OPEN)) continue;
      // A card cannot land on its own block.
      if (columnOf[parent] === columnOf[card] && parent === this.#topOfBlock(card)) continue;
      this.#release(card);
      return true;
    }
    return false;
  }

  /** @param {Supply} supply */
  #releaseSupply({ cards, isInOrder, drawn }) {
    let isBuried = false;
    for (let i = drawn - 1; i >= 0; i--) {
      // A card that has already left may since have gained another destination.
      if (!isBuried || this.facts[cards[i]] & LEFT) this.#play(cards[i]);
      isBuried ||= isInOrder && !(this.facts[cards[i]] & LEFT);
    }
  }

  /** Lets a card from a side pile go home or land, if it can. @param {number} card */
  #play(card) {
    if (this.facts[card] & OPEN) return;
    this.#sendHome(card);
    const takesColumn =
      this.freeColumns > 0 && !this.#isRationed && this.position.rules.columns.mayHead[card];
    const canLand = takesColumn || this.facts[card] & HAS_OPEN_PARENT;
    if (canLand || this.facts[card] & AT_HOME) this.#learn(card, LEFT);
    if (canLand) this.#open(card);
  }

  /** Marks an uncovered card as home, if the one before it in its suit is. @param {number} card */
  #sendHome(card) {
    const { facts } = this;
    if (facts[card] & AT_HOME || this.runs) return;
    const copy = card + DECK_SIZE - (card + DECK_SIZE < facts.length ? 0 : facts.length);
    if (card % KING > 0 && !((facts[card - 1] | facts[copy - 1]) & AT_HOME)) return;
    this.#learn(card, AT_HOME);
    this.#release(card);
    if (card % KING === KING - 1) return;
    if (facts[card + 1] & OPEN) this.#sendHome(card + 1);
    if (facts[copy + 1] & OPEN) this.#sendHome(copy + 1);
  }

  /** @param {RunFinder} runs */
  #findRuns(runs) {
    const { position, facts } = this;
    this.work += facts.length / 12;
    runs.mark(position, facts);
    if (!position.rules.goal.takesRuns) return;
    for (const king of runs.kings) if (facts[king] & IN_RUN) this.#release(king);
  }
}
