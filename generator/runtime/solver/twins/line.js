// Turns the search's actions into real steps, putting in the swaps that they take for granted.

import { DECK_SIZE, KING } from '../../rules/cards.js';
import { HOME, TABLE } from '../../rules/position.js';
import { Links } from './links.js';
import { CODE_OF, cardOf, GO_HOME, KINGS, NO_CARD, pairOf, TWIN } from './pairs.js';

/** @type {number[]} */
const CARD_OF = new Array(2 * TWIN).fill(TABLE);
for (const [card, code] of CODE_OF.entries()) CARD_OF[code] = card;

/**
 * @param {import('../../rules/position.js').Board} position
 * @param {import('./state.js').Start} start
 * @param {import('./search.js').Step[]} path It leaves no card loose.
 */
export function lineOf({ columns }, start, path) {
  /** @type {import('../../rules/moves.js').Move[]} */
  const line = [];
  /** @type {number[]} What each card really lies on, by code. */
  const under = new Array(2 * TWIN).fill(HOME);
  for (const column of columns) {
    for (let height = 0; height < column.length; height++) {
      under[CODE_OF[column[height]]] = height > 0 ? CODE_OF[column[height - 1]] : NO_CARD;
    }
  }
  /** @param {number} card @param {number} onto A code, NO_CARD for the table, or HOME. */
  const put = (card, onto) => {
    if (under[card] === onto) return;
    under[card] = onto;
    line.push({ card: CARD_OF[card], onto: onto === HOME ? HOME : CARD_OF[onto] });
  };

  const links = new Links(start);
  links.actual = under;
  for (const { state, action, isCrossed } of path) {
    links.ways = [];
    links.allows(state, action, isCrossed);
    let top = NO_CARD;
    for (const way of links.ways) {
      for (let up = 1; up < way.length; up++) put(way[up], way[up - 1]);
      top = way[way.length - 1];
    }
    if (action & GO_HOME) put(cardOf(action), HOME);
    else put(action, pairOf(action) & KINGS ? NO_CARD : top);
  }
  // Every column now descends, so the lowest rank left is always on top.
  for (let rank = 0; rank < KING; rank++) {
    for (let card = rank; card < DECK_SIZE; card += KING) put(CODE_OF[card], HOME);
  }
  return line;
}
