// How a card stands, in the few classes that features.js tells apart. None depends on what a
// face-down card is. A card's parents are the cards that it fits on, and it is their child.

import { KING, suitOf } from '../../rules/cards.js';
import { canLift } from '../../rules/moves.js';
import { HOME, NOTHING, TABLE } from '../../rules/places.js';

/** @typedef {import('../../rules/position.js').Position} Position */

// A card's need to move, from least to most. A settled card lies where it could return to. A card in
// a side pile is buried or offered. Any other must move some time, and may thereby empty a column or
// turn a card.
const [AT_HOME, UNSEEN, BURIED, OFFERED, EMPTIES] = [0, 2, 3, 4, 6];
export const SETTLED = 1;
export const LOOSE = 5;
export const TURNS = 7;
export const NEEDS = 8;

// A card's access to a parent, from worst to best: the parent is home, holds another child, is face
// down or in a side pile, is covered, is covered by a card that can move now, or tops a column.
const [GONE, HIDDEN, COVERED, SOON_OPEN] = [0, 2, 3, 4];
export const TAKEN = 1;
export const OPEN = 5;
export const ACCESSES = 6;

// The use of uncovering a card, from least to most: no child needs it, one out of reach may, a
// child that has another parent does, or it frees a child, a chain of moves, or a card to turn.
const [NO_USE, LATER_USE, SPARE_USE, FREES_CHAIN, FREES_TURN] = [0, 1, 2, 4, 5];
export const FREES = 3;
export const USES = 6;

export const GAPS = 5;
const FEW_GAPS = 3;
export const PROSPECTS = ACCESSES * (FEW_GAPS + 1);
/** Looking these up is quicker than dividing. Ranks count from 0. */
const RANKS = Int8Array.from({ length: 8 * KING }, (_, card) => card % KING);
const SUITS = RANKS.map((_, card) => suitOf(card));

/** @param {Position} position @param {number} card */
export function needOf(position, card) {
  const { under, isHidden, rules } = position;
  if (isHidden[card]) return UNSEEN;
  const below = under[card];
  if (below >= 0) return isHidden[below] ? TURNS : rules.fits(card, below) ? SETTLED : LOOSE;
  if (below === HOME) return AT_HOME;
  if (below === TABLE) return rules.columns.mayHead[card] ? SETTLED : EMPTIES;
  return canLift(position, card) ? OFFERED : BURIED;
}

/** Whether a parent tops another column. @param {Position} position @param {number} card */
function canLand({ rules, over, columnOf }, card) {
  const parents = rules.parents[card];
  for (let i = 0; i < parents.length; i++) {
    const column = columnOf[parents[i]];
    if (over[parents[i]] === NOTHING && column >= 0 && column !== columnOf[card]) return true;
  }
  return false;
}

/**
 * The card's best access to any parent other than `except`.
 * @param {Position} position @param {number} card @param {number} except
 */
export function accessOf(position, card, except) {
  const parents = position.rules.parents[card];
  let best = GONE;
  for (let i = 0; i < parents.length; i++) {
    const parent = parents[i];
    if (parent === except || position.under[parent] === HOME) continue;
    const cover = position.over[parent];
    let access = OPEN;
    if (position.isHidden[parent] || position.columnOf[parent] < 0) access = HIDDEN;
    else if (cover !== NOTHING) {
      if (position.rules.fits(cover, parent)) access = TAKEN;
      else access = canLand(position, cover) ? SOON_OPEN : COVERED;
    }
    if (access > best) best = access;
  }
  return best;
}

/** @param {Position} position @param {number} card */
export const isOnTop = ({ over, isHidden }, card) => over[card] === NOTHING && !isHidden[card];

/**
 * The outlook for uncovering a parent other than `except`: the access and the gap of the card that
 * lies out of place on it, in one number. With no such card, it tells the card's own access.
 * @param {Position} position @param {number} card @param {number} except
 */
export function prospectOf(position, card, except) {
  const { rules, over, isHidden } = position;
  const parents = rules.parents[card];
  for (let i = 0; i < parents.length; i++) {
    const cover = over[parents[i]];
    if (parents[i] === except || cover === NOTHING || isHidden[parents[i]]) continue;
    if (rules.fits(cover, parents[i])) continue;
    return (
      accessOf(position, cover, -1) * FEW_GAPS + Math.min(FEW_GAPS - 1, gapOf(position, cover))
    );
  }
  return ACCESSES * FEW_GAPS + accessOf(position, card, except);
}

/**
 * The child with most need to move, other than `except`. It is −1 if there is none.
 * @param {Position} position @param {number} parent @param {number} except
 */
export function neediestChild(position, parent, except) {
  const children = position.rules.children[parent];
  let neediest = -1;
  for (let i = 0, most = -1; i < children.length; i++) {
    const need = children[i] === except ? -1 : needOf(position, children[i]);
    if (need <= most) continue;
    neediest = children[i];
    most = need;
  }
  return neediest;
}

/**
 * @param {Position} position @param {number} parent A face-up card, as if it topped a column.
 * @param {number} depth How many further moves to look at. @returns {number}
 */
export function useOf(position, parent, depth) {
  const children = position.rules.children[parent];
  let best = NO_USE;
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    const need = needOf(position, child);
    if (need <= SETTLED) continue;
    let use = FREES;
    if (need <= BURIED) use = LATER_USE;
    else if (canLand(position, child)) use = SPARE_USE;
    else if (need === TURNS) use = FREES_TURN;
    else if (need === LOOSE && depth > 0) {
      if (useOf(position, position.under[child], depth - 1) >= FREES_CHAIN) use = FREES_CHAIN;
    }
    if (use > best) best = use;
  }
  return best;
}

/** About how many must go home before it. @param {Position} position @param {number} card */
export function gapOf({ homeCounts, under }, card) {
  const gap = RANKS[card] - (homeCounts[SUITS[card]] >> (under.length > 4 * KING ? 1 : 0));
  return gap < 0 ? 0 : gap < GAPS ? gap : GAPS - 1;
}

/**
 * Whether the top of the card's column has a child that must move and is face up in `column`.
 * @param {Position} position @param {number} card @param {number} column
 */
export function topHasChildIn(position, card, column) {
  const from = position.columnOf[card];
  const children = position.rules.children[from < 0 ? card : position.tops[from]];
  for (let i = 0; i < children.length; i++) {
    if (position.columnOf[children[i]] === column && needOf(position, children[i]) >= LOOSE) {
      return true;
    }
  }
  return false;
}
