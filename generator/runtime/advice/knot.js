// A knot is a set of cards that hold each other where they lie: none can leave while the others
// stay. So none ever leaves, and the game is lost. A player can check a small one on the table.

import { KING, rankOf, suitOf } from '../rules/cards.js';
import { HOME, NOTHING, TABLE } from '../rules/places.js';

/** @typedef {import('../rules/position.js').Position} Position */

/** A reason is short if no more cards than this are in sight and unable to move. */
const MOST_TOLD = 3;

class Knot {
  /** @param {Position} position @param {Iterable<number>} cards It keeps those that hold each other. */
  constructor(position, cards) {
    this.position = position;
    this.rules = position.rules;
    this.cards = new Set(cards);
    for (let size = Infinity; this.cards.size < size; ) {
      size = this.cards.size;
      for (const card of this.cards) if (this.#couldLeave(card)) this.cards.delete(card);
    }
  }

  get losesGame() {
    const { takesSingleCards, takesRuns } = this.rules.goal;
    return [...this.cards].some((it) => takesSingleCards || takesRuns || this.isOutOfRuns(it));
  }

  /** The knot's card that lies on it, or NOTHING. @param {number} card */
  coverOf(card) {
    const { over, under, rules } = this.position;
    const stack = rules.sidePileAt(under[card])?.hidesCovered && this.position.stackIn(under[card]);
    const cover = stack ? stack[stack.indexOf(card) + 1] : over[card];
    return this.cards.has(cover) ? cover : NOTHING;
  }

  /** It, and the knot's cards that lie on it. @param {number} card */
  blockOf(card) {
    const block = [];
    for (let it = card; it !== NOTHING; it = this.coverOf(it)) block.push(it);
    return block;
  }

  /** Whether it can never be uncovered. @param {number} card */
  holdsDown(card) {
    return this.coverOf(card) !== NOTHING;
  }

  /** Whether it is held where no run can have it. @param {number} card */
  isOutOfRuns(card) {
    const { under, columnOf } = this.position;
    if (!this.cards.has(card) || columnOf[card] < 0) return this.cards.has(card);
    const isLinked = under[card] >= 0 && this.rules.fits(card, under[card]);
    return rankOf(card) < KING && !(isLinked && rankOf(under[card]) === rankOf(card) + 1);
  }

  /** The copies of the lowest card before it that can never go home. @param {number} card */
  awaitedBy(card) {
    const suit = this.rules.cards.filter((it) => suitOf(it) === suitOf(card));
    for (let rank = 1; rank < rankOf(card); rank++) {
      const copies = suit.filter((it) => rankOf(it) === rank);
      if (copies.every((it) => this.cards.has(it) || this.holdsDown(it))) return copies;
    }
    return [];
  }

  /** @param {number} card */
  #couldLeave(card) {
    const { isHidden, columnOf, rules } = this.position;
    const block = this.blockOf(card);
    if (rules.goal.takesRuns && this.#couldLeaveInRun(block)) return true;
    if (block.length === 1) {
      const goesHome = rules.goal.takesSingleCards && this.awaitedBy(card).length === 0;
      return goesHome || this.#couldLand(block) || this.#couldPark(card);
    }
    const isCarried = block.slice(1).every((cover, i) => rules.columns.carries(block[i], cover));
    return columnOf[card] >= 0 && !isHidden[card] && isCarried && this.#couldLand(block);
  }

  /** @param {number[]} block */
  #couldLand(block) {
    const { under, columnOf, tops, rules } = this.position;
    if (rules.columns.mayHead[block[0]]) {
      const heldColumns = [...this.cards].filter((it) => under[it] === TABLE).length;
      if (heldColumns < tops.length) return true;
    }
    return rules.parents[block[0]].some(
      (top) =>
        !block.includes(top) &&
        !this.holdsDown(top) &&
        (columnOf[top] >= 0 || !this.cards.has(top)) &&
        (under[top] !== HOME || rules.values.takeBack),
    );
  }

  /** @param {number} card */
  #couldPark(card) {
    const { position } = this;
    return this.rules.sideParts.some((part) => {
      const parked = part.declares.parks ? part.offered(position) : null;
      const mayComeFree = parked?.some((it) => !this.cards.has(it));
      return parked && !parked.includes(card) && (mayComeFree || part.room(position) > 0);
    });
  }

  /** @param {number[]} block */
  #couldLeaveInRun(block) {
    const { under, rules } = this.position;
    if (block.some((it, i) => this.isOutOfRuns(it) || (i > 0 && rankOf(it) === KING))) return false;
    const usable = rules.cards.filter(
      (it) => suitOf(it) === suitOf(block[0]) && under[it] !== HOME && !this.isOutOfRuns(it),
    );
    return rules.values.build !== 'same-suit' || new Set(usable.map(rankOf)).size === KING;
  }
}

/** @param {Position} position @returns {Knot | null} The largest, if it loses the game. */
function knotIn(position) {
  const { rules, under } = position;
  if (!rules.parts.every(({ declares }) => declares.onlyGives || declares.parks)) return null;
  const supplies = rules.sideParts.map((part) => part.supply(position));
  const dealtLater = supplies.flatMap((it) => (it?.isDealtOnColumns ? it.cards : []));
  const cards = rules.cards.filter((card) => under[card] !== HOME && !dealtLater.includes(card));
  const knot = new Knot(position, cards);
  return knot.losesGame ? knot : null;
}

/** @param {Knot} knot @param {number[]} order In which to try leaving its cards out. */
function tightened(knot, order) {
  for (const card of order) {
    if (!knot.cards.has(card)) continue;
    const others = [...knot.cards].filter((it) => it !== card);
    const smaller = new Knot(knot.position, others);
    if (smaller.losesGame) knot = smaller;
  }
  return knot;
}

/** Its cards that are not merely face down under it. @param {Knot} knot */
const stuckIn = (knot) =>
  [...knot.cards].filter((it) => !(knot.position.isHidden[it] && knot.holdsDown(it)));

/** @param {Position} position @returns {import('./findings.js').WhyLost | null} Null unless short. */
export function whyLost(position) {
  const { rules, under, columnOf } = position;
  const largest = knotIn(position);
  if (!largest) return null;
  // Which small knot is left depends on the order, so each card has a turn at being left out last.
  const all = stuckIn(largest);
  const [knot] = all
    .map((kept) => tightened(largest, [...all.filter((it) => it !== kept), ...largest.cards]))
    .sort((a, b) => stuckIn(a).length - stuckIn(b).length);
  const stuck = stuckIn(knot);
  const isPlain = (/** @type {number} */ it) => columnOf[it] >= 0 && !rules.columns.mayHead[it];
  if (stuck.length > MOST_TOLD || !stuck.every(isPlain)) return null;

  /** @type {import('./findings.js').WhyLost['lying']} */
  const lying = [];
  /** @param {number} card @param {number} below @param {number} needer */
  const note = (card, below, needer) => {
    const known = lying.find((it) => it.card === card && it.needer === needer);
    if (!known) lying.push({ card, on: [below], needer });
    else if (!known.on.includes(below)) known.on.push(below);
  };
  for (const card of stuck) {
    const canGoHome = rules.goal.takesSingleCards && !knot.holdsDown(card);
    for (const needed of [...(canGoHome ? knot.awaitedBy(card) : []), ...rules.parents[card]]) {
      const cover = knot.blockOf(needed).find((it) => it !== needed && stuck.includes(it));
      if (cover !== undefined) note(cover, needed, card);
      else if (knot.blockOf(card).includes(needed)) note(needed, card, needed);
    }
  }
  const home = stuck.flatMap((card) => rules.parents[card]).filter((it) => under[it] === HOME);
  return { lying, home: [...new Set(home)], stuck };
}
