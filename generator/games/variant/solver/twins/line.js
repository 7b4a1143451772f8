// Turns the search's actions into real moves, putting in the swaps that they take for granted.

import { HOME, KING } from '../../position.js';
import { Links } from './links.js';
import { CODE_OF, cardOf, GO_HOME, KINGS, NO_CARD, pairOf, TWIN } from './pairs.js';

/** @type {number[]} */
const CARD_OF = [];
for (const [card, code] of CODE_OF.entries()) CARD_OF[code] = card;

/**
 * @param {import('../../position.js').Position} position
 * @param {import('./state.js').Start} start
 * @param {import('./search.js').Step[]} path It leaves no card loose.
 */
export function lineOf(position, start, path) {
  const table = new Table(position);
  const links = new Links(start);
  links.actual = table.under;
  for (const { state, action, isCrossed } of path) {
    links.ways = [];
    links.allows(state, action, isCrossed);
    for (const way of links.ways) {
      for (let up = 1; up < way.length; up++) table.putOn(way[up], way[up - 1]);
    }
    if (action & GO_HOME) table.move(cardOf(action), NO_CARD, HOME);
    else if (pairOf(action) & KINGS) table.move(action, NO_CARD, table.bottoms.indexOf(NO_CARD));
    else table.putOn(action, links.ways.flat().at(-1) ?? NO_CARD);
  }
  // Every column now descends, so the lowest rank left is always on top.
  for (let rank = 0; rank < KING; rank++) {
    for (let card = rank; card < CODE_OF.length; card += KING) {
      if (table.isInPlay[CODE_OF[card]]) table.moves.push({ card, to: HOME });
    }
  }
  return table.moves;
}

/** The real columns, by card code, with a record of the moves made on them. */
class Table {
  /** @type {import('../../position.js').Move[]} */
  moves = [];
  /** @type {number[]} */
  under = new Array(2 * TWIN).fill(NO_CARD);
  /** @type {boolean[]} */
  isInPlay = new Array(2 * TWIN).fill(false);

  /** @param {import('../../position.js').Position} position */
  constructor({ columns }) {
    this.bottoms = columns.map((column) => (column.length > 0 ? CODE_OF[column[0]] : NO_CARD));
    for (const column of columns) {
      let below = NO_CARD;
      for (const card of column) {
        this.under[CODE_OF[card]] = below;
        this.isInPlay[CODE_OF[card]] = true;
        below = CODE_OF[card];
      }
    }
  }

  /** @param {number} card @param {number} parent */
  putOn(card, parent) {
    if (this.under[card] === parent) return;
    let bottom = parent;
    while (this.under[bottom] !== NO_CARD) bottom = this.under[bottom];
    this.move(card, parent, this.bottoms.indexOf(bottom));
  }

  /** @param {number} card @param {number} onto @param {number} to */
  move(card, onto, to) {
    if (this.under[card] === NO_CARD) this.bottoms[this.bottoms.indexOf(card)] = NO_CARD;
    if (to === HOME) this.isInPlay[card] = false;
    else if (onto === NO_CARD) this.bottoms[to] = card;
    this.under[card] = onto;
    this.moves.push({ card: CARD_OF[card], to });
  }
}
