// The features by which learnt-scorer.js scores a move. They never depend on what a face-down card
// is. A card's parents are the cards that it fits on, and it is their child.
//
// Each table below has a weight for each combination of its factors. A move gets one cell from each
// table that applies to it, and its score is their sum.

import { KING, suitOf } from '../../rules/cards.js';
import { HOME, NOTHING, TABLE } from '../../rules/places.js';

/** @typedef {import('../../rules/position.js').Position} Position */

// A card's need to move, from least to most. A settled card lies where it could return to. Any
// other must move some time, and may thereby empty a column or turn a card.
const [AT_HOME, SETTLED, UNSEEN, LOOSE, EMPTIES, TURNS, NEEDS] = [0, 1, 2, 3, 4, 5, 6];
// A card's access to a parent, from worst to best: the parent is home, holds another child, is face
// down, is covered, is covered by a card that can move now, or tops a column.
const [GONE, TAKEN, HIDDEN, COVERED, SOON_OPEN, OPEN, ACCESSES] = [0, 1, 2, 3, 4, 5, 6];
const [TO_CARD, TO_HOME, TO_TABLE, TARGETS] = [0, 1, 2, 3];
// The use of uncovering a card, from least to most: no child needs it, a face-down child may, a
// child that has another parent does, or it frees a child, a chain of moves, or a card to turn.
const [NO_USE, UNSEEN_USE, SPARE_USE, FREES, FREES_CHAIN, FREES_TURN, USES] = [0, 1, 2, 3, 4, 5, 6];
const [DEPTHS, GAPS, FEW] = [7, 5, 3];

let size = 0;
/** @param {number[]} factors @returns {number} The index of the table's first weight. */
function table(...factors) {
  const first = size;
  size += factors.reduce((product, factor) => product * factor);
  return first;
}

// A rival is another child of the card landed on. A card that goes home deserts its children.
const BY_DEPTH = table(TARGETS, NEEDS, DEPTHS);
const BY_RANK = table(TARGETS, NEEDS, KING);
const BY_GAP = table(NEEDS, GAPS, 2);
const UNCOVERING = table(2, USES, NEEDS, GAPS);
const RIVAL = table(NEEDS, NEEDS, ACCESSES);
const RIVAL_GAP = table(NEEDS, GAPS, 2);
const RIVAL_DEPTH = table(DEPTHS, DEPTHS);
const RIVAL_USE = table(USES, NEEDS);
const DESERTING = table(NEEDS, NEEDS, ACCESSES);
const SUCCESSOR = table(NEEDS, NEEDS, 2);
const COLUMN_WANTED = table(2, NEEDS, FEW, FEW, FEW);
const BLOCK_TOP = table(NEEDS, FEW);
const TARGET_DEPTH = table(NEEDS, DEPTHS);
export const WEIGHT_COUNT = size;
export const MOST_FEATURES = 12;

/** @param {Position} position @param {number} card */
function needOf({ under, isHidden, rules }, card) {
  if (isHidden[card]) return UNSEEN;
  const below = under[card];
  if (below === HOME) return AT_HOME;
  if (below === TABLE) return rules.columns.mayHead[card] ? SETTLED : EMPTIES;
  if (isHidden[below]) return TURNS;
  return rules.fits(card, below) ? SETTLED : LOOSE;
}

/** Whether a parent tops another column. @param {Position} position @param {number} card */
function canLand({ rules, over, columnOf }, card) {
  const parents = rules.parents[card];
  for (let i = 0; i < parents.length; i++) {
    const column = columnOf[parents[i]];
    if (over[parents[i]] === NOTHING && column !== HOME && column !== columnOf[card]) return true;
  }
  return false;
}

/**
 * The card's best access to any parent other than `except`.
 * @param {Position} position @param {number} card @param {number} except
 */
function accessOf(position, card, except) {
  const parents = position.rules.parents[card];
  let best = GONE;
  for (let i = 0; i < parents.length; i++) {
    const parent = parents[i];
    if (parent === except || position.under[parent] === HOME) continue;
    const cover = position.over[parent];
    let access = HIDDEN;
    if (cover === NOTHING) access = OPEN;
    else if (!position.isHidden[parent]) {
      if (position.rules.fits(cover, parent)) access = TAKEN;
      else access = canLand(position, cover) ? SOON_OPEN : COVERED;
    }
    if (access > best) best = access;
  }
  return best;
}

/**
 * The child with most need to move, other than `except`. It is −1 if there is none.
 * @param {Position} position @param {number} parent @param {number} except
 */
function neediestChild(position, parent, except) {
  const children = position.rules.children[parent];
  let [neediest, most] = [-1, -1];
  for (let i = 0; i < children.length; i++) {
    const need = children[i] === except ? -1 : needOf(position, children[i]);
    if (need <= most) continue;
    neediest = children[i];
    most = need;
  }
  return neediest;
}

/**
 * @param {Position} position @param {number} parent A face-up card, as if uncovered.
 * @param {number} depth How many further moves to look at. @returns {number}
 */
function useOf(position, parent, depth) {
  const children = position.rules.children[parent];
  let best = NO_USE;
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    const need = needOf(position, child);
    if (need <= SETTLED) continue;
    let use = FREES;
    if (need === UNSEEN) use = UNSEEN_USE;
    else if (canLand(position, child)) use = SPARE_USE;
    else if (need === TURNS) use = FREES_TURN;
    else if (need === LOOSE && depth > 0) {
      if (useOf(position, position.under[child], depth - 1) >= FREES_CHAIN) use = FREES_CHAIN;
    }
    if (use > best) best = use;
  }
  return best;
}

/** How many must go home before it. @param {Position} position @param {number} card */
const gapOf = ({ homeCounts }, card) =>
  Math.max(0, Math.min(GAPS - 1, (card % KING) - homeCounts[suitOf(card)]));

/**
 * Whether the top of the moved block has a child that must move and is face up in that column.
 * @param {Position} position @param {number} card @param {number} column
 */
function topHasChildIn(position, card, column) {
  const children = position.rules.children[position.tops[position.columnOf[card]]];
  for (let i = 0; i < children.length; i++) {
    if (needOf(position, children[i]) > UNSEEN && position.columnOf[children[i]] === column) {
      return true;
    }
  }
  return false;
}

/** Whether moving a settled card opens a move. @param {Position} position @param {number} card */
export function isWorthShifting(position, card) {
  const below = position.under[card];
  if (below === HOME) return false;
  if (topHasChildIn(position, card, position.columnOf[card])) return true;
  if (below === TABLE) return position.rules.values.empty === 'any';
  return position.rules.goal.isNextHome(position, below) || useOf(position, below, 0) >= FREES;
}

/**
 * One index for three counts: other Kings whose move turns a card, other unsettled Kings, and empty
 * columns.
 * @param {Position} position @param {number} card
 */
function columnWanted(position, card) {
  let [turning, waiting, empty] = [0, 0, 0];
  for (let king = KING - 1; king < 4 * KING; king += KING) {
    const need = king === card ? SETTLED : needOf(position, king);
    if (need === TURNS) turning++;
    else if (need > SETTLED) waiting++;
  }
  for (let i = 0; i < position.tops.length; i++) if (position.tops[i] === TABLE) empty++;
  const most = FEW - 1;
  return (Math.min(turning, most) * FEW + Math.min(waiting, most)) * FEW + Math.min(empty, most);
}

/**
 * @param {Position} position @param {Int8Array} depths How many cards each column has face down.
 * @param {number} card @param {number} onto
 * @param {Int16Array} cells Receives the indices of the move's weights.
 * @returns {number} How many there are.
 */
export function describe(position, depths, card, onto, cells) {
  const { under, over, columnOf } = position;
  const need = needOf(position, card);
  const target = onto >= 0 ? TO_CARD : onto === HOME ? TO_HOME : TO_TABLE;
  const depth = Math.min(DEPTHS - 1, depths[columnOf[card]]);
  const below = under[card];
  let count = 0;
  cells[count++] = BY_DEPTH + (target * NEEDS + need) * DEPTHS + depth;
  cells[count++] = BY_RANK + (target * NEEDS + need) * KING + (card % KING);
  if (below >= 0 && need !== TURNS) {
    const use = (need === LOOSE ? USES : 0) + useOf(position, below, 2);
    cells[count++] =
      UNCOVERING + (use * NEEDS + needOf(position, below)) * GAPS + gapOf(position, below);
  }
  if (below === TABLE || target === TO_TABLE) {
    const kind = (target === TO_TABLE ? NEEDS : 0) + need;
    cells[count++] = COLUMN_WANTED + kind * FEW * FEW * FEW + columnWanted(position, card);
  }
  if (target === TO_HOME) {
    const child = neediestChild(position, card, -1);
    if (child >= 0) {
      const other = neediestChild(position, card, child);
      const needs =
        needOf(position, child) * NEEDS + (other < 0 ? AT_HOME : needOf(position, other));
      cells[count++] = DESERTING + needs * ACCESSES + accessOf(position, child, card);
    }
    if (card % KING < KING - 1) {
      const isTop = over[card + 1] === NOTHING ? 1 : 0;
      cells[count++] = SUCCESSOR + (need * NEEDS + needOf(position, card + 1)) * 2 + isTop;
    }
    return count;
  }
  cells[count++] =
    BY_GAP + (need * GAPS + gapOf(position, card)) * 2 + (over[card] === NOTHING ? 1 : 0);
  if (topHasChildIn(position, card, columnOf[card])) cells[count++] = BLOCK_TOP + need * FEW;
  if (target === TO_TABLE) return count;
  if (topHasChildIn(position, card, columnOf[onto])) cells[count++] = BLOCK_TOP + need * FEW + 1;
  cells[count++] = TARGET_DEPTH + need * DEPTHS + Math.min(DEPTHS - 1, depths[columnOf[onto]]);
  const rival = neediestChild(position, onto, card);
  if (rival < 0) return count;
  const rivalNeed = needOf(position, rival);
  const access = accessOf(position, rival, onto);
  cells[count++] = RIVAL + (need * NEEDS + rivalNeed) * ACCESSES + access;
  if (rivalNeed <= SETTLED || access === OPEN) return count;
  const isRivalTop = over[rival] === NOTHING ? 1 : 0;
  cells[count++] = RIVAL_GAP + (rivalNeed * GAPS + gapOf(position, rival)) * 2 + isRivalTop;
  if (rivalNeed === TURNS) {
    const rivalDepth = Math.min(DEPTHS - 1, depths[columnOf[rival]]);
    cells[count++] = RIVAL_DEPTH + (need === TURNS ? depth : 0) * DEPTHS + rivalDepth;
  } else if (rivalNeed === LOOSE) {
    cells[count++] = RIVAL_USE + useOf(position, under[rival], 1) * NEEDS + need;
  }
  return count;
}
