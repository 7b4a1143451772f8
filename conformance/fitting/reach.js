// How long each column can grow in play.

import { Search } from '../searching/search.js';
import { columns, game } from './stage.js';

const DEALS = [1, 2, 3, 4, 5, 6, 7, 8];
const PATIENCE = 400;
/** A generated game can heap all its cards on any column, so it needs no search. */
const isGenerated = 'parts' in game.constructor;

/** @type {Map<string, number>} */
const known = new Map();

/** @param {string} id A pile's. @returns {number} The most cards that a short search put on it. */
function longestOf(id) {
  const Cls = /** @type {any} */ (game.constructor);
  let longest = 0;
  for (const deal of DEALS) {
    const trial = Cls.fromDeal(deal, {}).boot();
    const pile = trial.pile(id);
    longest = Math.max(longest, pile.size);
    const search = new Search(trial, () => trial.cards.length - pile.size);
    for (const _ of search.positions(PATIENCE)) longest = Math.max(longest, pile.size);
  }
  return longest;
}

/** @param {number} column @returns {number} */
export function reachOf(column) {
  const { id } = columns()[column];
  if (!known.has(id)) known.set(id, isGenerated ? game.cards.length : longestOf(id));
  return Number(known.get(id));
}

/** The columns' lengths on the opening deal. */
export const dealtLengths = () =>
  columns().map((pile) => game.initialSnap?.p[game.piles.indexOf(pile)].length ?? 0);
