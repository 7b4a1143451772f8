// What the wider rules share. Each of the files beside this one adds one rule to Position, and a
// game loads only those that it has.

import { suitOf } from '../cards.js';

/** @typedef {import('../position.js').Position} Position */
/** @typedef {typeof import('../position.js').Position} PositionClass */
/** @typedef {(card: number, onto: number) => void} Visit */

/** Where a card lies that is in no column and not home: both its `under` and its `columnOf`. */
export const [CELL, STOCK, WASTE] = [-4, -5, -6];
/** The move that deals from the stock, or turns the waste over. */
export const DEAL = { card: -2, onto: -7 };

/** The bottom of one certain column, where it matters which. It is its own inverse. @param {number} column */
export const bottomOf = (column) => -8 - column;

/** @param {Position} position @param {number} card It was taken to be home. @param {number} place */
export function putAside(position, card, place) {
  position.under[card] = position.columnOf[card] = place;
  position.isHidden[card] = Number(place === STOCK);
  position.homeCounts[suitOf(card)]--;
}
