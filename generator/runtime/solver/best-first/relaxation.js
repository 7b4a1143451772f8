// Proves a position lost (Lemma 16 of docs/solver-proof.md). Every part of the rules must declare
// `onlyGives`, since with a pile that takes any card, such as a free cell, every card could move.
//
// A card's spot is what it lies on now. Pretend that no move uses up a card to land on, and let
// cards leave their spots until none can. If even that does not reach the goal, nothing does.

import { DECK_SIZE, KING, rankOf } from '../../rules/cards.js';
import { HOME, NOTHING, TABLE } from '../../rules/places.js';

// What could come to be true of a card.
/** It tops a column, so that another can land on it. */
const OPEN = 1;
/** It has left the spot where it lies now. */
const LEFT = 2;
const AT_HOME = 4;
/** It lies in sequence on a King. */
const IN_SEQUENCE = 8;
/** It is in sequence, and that sequence goes on to an Ace. */
const IN_RUN = 16;

export class Relaxation {
  /** What looking for runs has cost, in moves that could have been played meanwhile. */
  work = 0;
  /** How many cards have not left their spots. */
  #staying = 0;
  #hasEmptyColumn = false;
  #hasChanged = false;
  /** @type {{cards: number[], isInOrder: boolean, drawn: number, draw: number}[]} */
  #supplies = [];

  /** @param {import('../../rules/position.js').Position} position The search updates it in place. */
  constructor(position) {
    const { rules } = position;
    this.position = position;
    this.facts = new Uint8Array(rules.cards.length);
    /** How many of each card's parents are open. */
    this.openParents = new Uint8Array(rules.cards.length);
    this.needsRuns = !rules.goal.takesSingleCards;
    this.kingsFirst = this.needsRuns ? [...rules.cards].sort((a, b) => rankOf(b) - rankOf(a)) : [];
    /** For each card, the parents that it could follow in a run. */
    this.higher = (this.needsRuns ? rules.parents : []).map((all, card) =>
      all.filter((it) => rankOf(it) === rankOf(card) + 1),
    );
  }

  isDead() {
    const { facts, needsRuns } = this;
    const { tops } = this.position;
    this.#begin();
    do {
      this.#hasChanged = false;
      for (let column = 0; column < tops.length; column++) this.#releaseColumn(tops[column]);
      for (const supply of this.#supplies) this.#releaseSupply(supply);
      if (needsRuns && !this.#hasChanged) this.#findRuns();
      for (const supply of this.#supplies) this.#drawWhileStuck(supply);
    } while (this.#hasChanged && (needsRuns || this.#staying > 0));
    return needsRuns ? facts.some((fact) => !(fact & (IN_RUN | AT_HOME))) : this.#staying > 0;
  }

  /** Notes what is true before any card has moved. */
  #begin() {
    const { position, facts } = this;
    const { under, tops, rules } = position;
    this.#staying = 0;
    for (let card = 0; card < facts.length; card++) {
      facts[card] = under[card] === HOME ? LEFT | AT_HOME : 0;
      this.openParents[card] = 0;
      if (under[card] !== HOME) this.#staying++;
    }
    for (let card = 0; rules.values.takeBack && card < facts.length; card++) {
      if (under[card] === HOME) this.#open(card);
    }
    this.#hasEmptyColumn = false;
    for (let column = 0; column < tops.length; column++) {
      if (tops[column] === TABLE) this.#hasEmptyColumn = true;
      else this.#open(tops[column]);
    }
    this.#supplies.length = 0;
    for (const part of rules.sideParts) {
      const supply = part.supply(position);
      const { cards = [], isInOrder = false, undrawn = 0, draw = 1 } = supply ?? {};
      if (!supply?.isDealtOnColumns) {
        this.#supplies.push({ cards, isInOrder, drawn: cards.length - undrawn, draw });
        continue;
      }
      for (const card of cards) {
        this.#learn(card, LEFT);
        this.#open(card);
      }
    }
  }

  /** @param {number} card */
  #open(card) {
    if (this.facts[card] & OPEN) return;
    const children = this.position.rules.children[card];
    for (let i = 0; i < children.length; i++) this.openParents[children[i]]++;
    this.facts[card] |= OPEN;
    this.#hasChanged = true;
    this.#sendHome(card);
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
    this.#learn(card, LEFT);
    this.#hasEmptyColumn ||= below === TABLE;
    if (below !== TABLE) this.#open(below);
  }

  /** @param {number} top */
  #releaseColumn(top) {
    const { facts } = this;
    const { under, over, isHidden, rules } = this.position;
    let blockTop = top;
    let canCarry = true;
    for (let card = top; card !== TABLE; card = under[card]) {
      const known = facts[card];
      if (!(known & LEFT)) {
        if (isHidden[card] && !(known & OPEN)) break;
        canCarry = card === blockTop || (canCarry && rules.columns.carries(card, over[card]));
        if (!(known & AT_HOME || (canCarry && this.#canLand(card, blockTop)))) continue;
        this.#release(card);
      }
      blockTop = under[card];
    }
  }

  /** @param {{cards: number[], isInOrder: boolean, drawn: number}} supply */
  #releaseSupply({ cards, isInOrder, drawn }) {
    let isBuried = false;
    for (let i = drawn - 1; i >= 0; i--) {
      // A card that has already left may since have gained another destination.
      if (!isBuried || this.facts[cards[i]] & LEFT) this.#play(cards[i]);
      isBuried ||= isInOrder && !(this.facts[cards[i]] & LEFT);
    }
  }

  /**
   * Draws from the stock only while nothing else can happen, since a draw covers the waste.
   * @param {{cards: number[], drawn: number, draw: number}} supply
   */
  #drawWhileStuck(supply) {
    const { cards, draw } = supply;
    while (!this.#hasChanged && supply.drawn < cards.length) {
      supply.drawn = Math.min(cards.length, supply.drawn + draw);
      this.#play(cards[supply.drawn - 1]);
    }
  }

  /** Lets a card from a side pile go home or land, if it can. @param {number} card */
  #play(card) {
    this.#sendHome(card);
    const canLand = this.#canLand(card, NOTHING);
    if (canLand || this.facts[card] & AT_HOME) this.#learn(card, LEFT);
    if (canLand) this.#open(card);
  }

  /** Marks an uncovered card as home, if the one before it in its suit is. @param {number} card */
  #sendHome(card) {
    const { facts } = this;
    if (facts[card] & AT_HOME || this.needsRuns) return;
    const copy = card + DECK_SIZE - (card + DECK_SIZE < facts.length ? 0 : facts.length);
    if (card % KING > 0 && !((facts[card - 1] | facts[copy - 1]) & AT_HOME)) return;
    this.#learn(card, AT_HOME);
    if (card % KING === KING - 1) return;
    if (facts[card + 1] & OPEN) this.#sendHome(card + 1);
    if (facts[copy + 1] & OPEN) this.#sendHome(copy + 1);
  }

  /** @param {number} card @param {number} blockTop The card cannot land on its own block. */
  #canLand(card, blockTop) {
    const { rules } = this.position;
    const open = this.openParents[card];
    if (open > 1 || (open === 1 && !(blockTop >= 0 && rules.fits(card, blockTop)))) return true;
    return this.#hasEmptyColumn && rules.columns.mayHead[card];
  }

  /** Follows sequences down from the Kings, and then back up from the Aces that they reach. */
  #findRuns() {
    const { facts, kingsFirst, higher } = this;
    const { under, isHidden, columnOf, rules } = this.position;
    this.work += facts.length / 12;
    const runsStay = !rules.goal.takesRuns;
    for (const card of kingsFirst) {
      const isInSight = facts[card] & OPEN || (columnOf[card] >= 0 && !isHidden[card]);
      if (!isInSight) continue;
      // Where finished runs stay on the table, a run can have only other runs under it.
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
