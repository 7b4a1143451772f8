// Shows a position of the wider rules to be lost (Lemma 19 of docs/solver-proof.md).
//
// Pretend that no move uses up a landing place, and let cards leave their spots until none can. If
// even that does not reach the goal, nothing does.

import { DECK_SIZE, KING, rankOf } from '../../rules/cards.js';
import { HOME, NOTHING, TABLE } from '../../rules/position.js';
import { CELL, STOCK, WASTE } from '../../rules/wider/places.js';

// What could come to be true of a card.
/** It tops a column, so that another can land on it. */
const OPEN = 1;
const LEFT = 2;
const AT_HOME = 4;
/** It lies in sequence on a King. */
const IN_SEQUENCE = 8;
/** That sequence goes on to an Ace. */
const IN_RUN = 16;

export class Relaxation {
  /** How many cards have not left. */
  #staying = 0;
  #hasEmptyColumn = false;
  #hasChanged = false;
  /** In a last pass: the waste and then the stock, and how many of them are on the waste. */
  #talon = /** @type {number[]} */ ([]);
  #drawn = 0;

  /** @param {import('./packing.js').Position} position */
  constructor(position) {
    const { rules } = position;
    this.position = position;
    this.facts = new Uint8Array(rules.cards.length);
    this.kingsFirst = [...rules.cards].sort((a, b) => rankOf(b) - rankOf(a));
    this.higher = rules.parents.map((all, card) =>
      all.filter((it) => rankOf(it) === rankOf(card) + 1),
    );
  }

  /** With a cell to refill, any card could leave. @param {import('../../rules/rules.js').RuleValues} values */
  static isOfUse({ cells, cellsRefill = true }) {
    return !(cells && cellsRefill);
  }

  isDead() {
    const { position, facts } = this;
    const { under, over, tops, columnOf, rules } = position;
    const { goal, stock } = rules.values;
    for (let card = 0; card < facts.length; card++) {
      if (under[card] === HOME) facts[card] = LEFT | AT_HOME | (rules.takeBack ? OPEN : 0);
      else if (under[card] === STOCK && stock === 'columns') facts[card] = OPEN | LEFT;
      else facts[card] = over[card] === NOTHING && columnOf[card] >= 0 ? OPEN : 0;
    }
    this.#staying = 0;
    for (let card = 0; card < facts.length; card++) {
      if (!(facts[card] & LEFT)) this.#staying++;
      if (facts[card] & OPEN) this.#sendHome(card);
    }
    this.#hasEmptyColumn = tops.includes(TABLE);
    const { talon = [], pass, stockSize = 0 } = position;
    const isLastPass = stock === 'waste' && pass === (rules.values.passes ?? 1);
    this.#talon = isLastPass
      ? talon.filter((card) => under[card] === STOCK || under[card] === WASTE)
      : [];
    this.#drawn = this.#talon.length - stockSize;
    do {
      this.#hasChanged = false;
      for (let column = 0; column < tops.length; column++) this.#releaseColumn(tops[column]);
      for (let card = 0; rules.values.cells && card < facts.length; card++) {
        if (under[card] === CELL) this.#play(card);
      }
      if (stock === 'waste')
        this.#releaseWaste(
          isLastPass ? this.#talon : talon,
          isLastPass ? this.#drawn : talon.length,
          isLastPass,
        );
      if (goal && !this.#hasChanged) this.#findRuns();
      if (isLastPass) this.#drawWhileStuck();
    } while (this.#hasChanged && (goal || this.#staying > 0));
    const wanted = goal ? IN_RUN | AT_HOME : LEFT;
    for (let card = 0; card < facts.length; card++) if (!(facts[card] & wanted)) return true;
    return false;
  }

  /** @param {number} card @param {number} fact */
  #learn(card, fact) {
    if ((this.facts[card] & fact) !== fact) this.#hasChanged = true;
    if (fact & LEFT & ~this.facts[card]) this.#staying--;
    this.facts[card] |= fact;
  }

  /** @param {number} card In a column. */
  #release(card) {
    const below = this.position.under[card];
    this.#learn(card, LEFT);
    this.#hasEmptyColumn ||= below === TABLE;
    if (below === TABLE) return;
    this.facts[below] |= OPEN;
    this.#sendHome(below);
  }

  /** @param {number} top */
  #releaseColumn(top) {
    const { facts } = this;
    const { under, isHidden } = this.position;
    let blockTop = top;
    for (let card = top; card !== TABLE; card = under[card]) {
      if (isHidden[card] && !(facts[card] & OPEN)) break;
      if (!(facts[card] & LEFT) && (facts[card] & AT_HOME || this.#canLand(card, blockTop))) {
        this.#release(card);
      }
      if (facts[card] & LEFT) blockTop = under[card];
    }
  }

  /** @param {number[]} cards @param {number} count How many to look at. @param {boolean} isInOrder */
  #releaseWaste(cards, count, isInOrder) {
    let isBuried = false;
    for (let i = count - 1; i >= 0; i--) {
      if (this.position.columnOf[cards[i]] >= HOME) continue;
      // One that has left may still find a new use.
      if (!isBuried || this.facts[cards[i]] & LEFT) this.#play(cards[i]);
      isBuried ||= isInOrder && !(this.facts[cards[i]] & LEFT);
    }
  }

  /** A deal only covers the waste, so it waits until nothing else can happen. */
  #drawWhileStuck() {
    const { length } = this.#talon;
    while (!this.#hasChanged && this.#drawn < length) {
      this.#drawn = Math.min(length, this.#drawn + (this.position.rules.values.draw ?? 1));
      this.#play(this.#talon[this.#drawn - 1]);
    }
  }

  /** @param {number} card In a cell, or on top of the waste. */
  #play(card) {
    this.#sendHome(card);
    if (this.#canLand(card, NOTHING)) this.#learn(card, LEFT | OPEN);
    else if (this.facts[card] & AT_HOME) this.#learn(card, LEFT);
  }

  /** @param {number} card Nothing lies on it. */
  #sendHome(card) {
    const { facts } = this;
    if (facts[card] & AT_HOME || this.position.rules.values.goal) return;
    const copy = (card + DECK_SIZE) % facts.length;
    if (card % KING > 0 && !((facts[card - 1] | facts[copy - 1]) & AT_HOME)) return;
    this.#learn(card, AT_HOME);
    if (card % KING === KING - 1) return;
    if (facts[card + 1] & OPEN) this.#sendHome(card + 1);
    if (facts[copy + 1] & OPEN) this.#sendHome(copy + 1);
  }

  /** @param {number} card @param {number} blockTop It moves with the card, so cannot hold it. */
  #canLand(card, blockTop) {
    const { parents, mayHeadColumn } = this.position.rules;
    for (let i = 0; i < parents[card].length; i++) {
      if (this.facts[parents[card][i]] & OPEN && parents[card][i] !== blockTop) return true;
    }
    return this.#hasEmptyColumn && mayHeadColumn[card];
  }

  #findRuns() {
    const { facts, kingsFirst, higher } = this;
    const { under, isHidden, columnOf, rules } = this.position;
    const runsStay = rules.values.goal === 'runs-in-place';
    for (const card of kingsFirst) {
      const isInSight = facts[card] & OPEN || (columnOf[card] >= 0 && !isHidden[card]);
      if (!isInSight) continue;
      // A run that stays has only other runs under it.
      const canHead =
        !runsStay || facts[card] & LEFT || under[card] === TABLE || under[card] % KING === 0;
      if (rankOf(card) === KING ? canHead : higher[card].some((it) => this.#canJoin(card, it))) {
        facts[card] |= IN_SEQUENCE;
      }
    }
    for (let i = kingsFirst.length - 1; i >= 0; i--) {
      const card = kingsFirst[i];
      const isEnd = rankOf(card) === 1 && (runsStay || facts[card] & OPEN);
      if (isEnd && facts[card] & IN_SEQUENCE) facts[card] |= IN_RUN;
      if (!(facts[card] & IN_RUN)) continue;
      for (const parent of higher[card]) if (this.#canJoin(card, parent)) facts[parent] |= IN_RUN;
      if (rankOf(card) === KING && !runsStay && !(facts[card] & LEFT)) this.#release(card);
    }
  }

  /** @param {number} card @param {number} parent */
  #canJoin(card, parent) {
    const { facts } = this;
    const canLie =
      this.position.under[card] === parent || (facts[card] & LEFT && facts[parent] & OPEN);
    return canLie && facts[parent] & IN_SEQUENCE;
  }
}
