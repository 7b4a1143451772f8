// What a player can see of a position, and the positions that it might be.

import { NOTHING, STOCK, TABLE } from '../../rules/places.js';

/** @typedef {import('../../rules/types.js').Board} Board */
/** @typedef {import('../../rules/position.js').Position} Position */
/**
 * All that the fair player is given.
 * @typedef {object} View
 * @property {Board} board With NOTHING for each card that has never been face up.
 * @property {number[]} unseen Those cards, in the order of their numbers.
 */

/** @param {Board} board @param {(card: number) => number} replace @returns {Board} */
const withCards = (board, replace) => ({
  ...board,
  columns: board.columns.map((cards) => cards.map(replace)),
  piles: Object.fromEntries(
    Object.entries(board.piles ?? {}).map(([name, cards]) => [name, cards.map(replace)]),
  ),
});

/** A waste that is turned over has been seen. @param {Position} position @param {number} card */
export const isUnseen = ({ isHidden, under, pass }, card) =>
  isHidden[card] === 1 && !(under[card] === STOCK && pass > 1);

/** @param {Position} position @returns {View} */
export const viewOf = (position) => ({
  board: withCards(position.board, (card) => (isUnseen(position, card) ? NOTHING : card)),
  unseen: position.rules.cards.filter((card) => isUnseen(position, card)),
});

/**
 * A position that looks like the view, with the unseen cards in the order of their numbers.
 * @param {import('../../rules/rules.js').Rules} rules @param {View} view
 */
export function imagine(rules, { board, unseen }) {
  let next = 0;
  return rules.positionOf(withCards(board, (card) => (card === NOTHING ? unseen[next++] : card)));
}

/** Sorts the interchangeable columns, so that their order cannot affect a choice. @param {Position} position */
export function inFixedOrder({ rules, board, namedColumns }) {
  const { columns, faceDown } = board;
  const rankOf = (/** @type {number} */ i) => (i < namedColumns ? i - 99 : (columns[i][0] ?? -1));
  const order = [...columns.keys()].sort((a, b) => rankOf(a) - rankOf(b));
  return rules.positionOf({
    ...board,
    columns: order.map((i) => columns[i]),
    faceDown: order.map((i) => faceDown[i]),
  });
}

/** Deals a position's unseen cards again, many times over. */
export class Redealer {
  /** @param {Position} position */
  constructor(position) {
    this.start = position;
    const { columns, faceDown } = position.board;
    /** Each column that has face-down cards, and the card that lies on them. */
    this.stacks = columns
      .map((cards, column) => ({ column, count: faceDown[column], cover: cards[faceDown[column]] }))
      .filter(({ count }) => count > 0);
  }

  /**
   * @param {Position} position It is overwritten by the start, with new face-down cards.
   * @param {number[]} unseen The same cards, in a new order.
   */
  deal(position, unseen) {
    const { start } = this;
    const { under, over, columnOf } = position.set(start);
    let next = 0;
    for (const { column, count, cover } of this.stacks) {
      let below = TABLE;
      for (let height = 0; height <= count; height++) {
        const card = height < count ? unseen[next++] : cover;
        under[card] = below;
        columnOf[card] = column;
        if (below !== TABLE) over[below] = card;
        below = card;
      }
    }
    if (next === unseen.length) return position;
    position.order = start.order.map((old) => {
      if (!isUnseen(start, old)) return old;
      const card = unseen[next++];
      under[card] = columnOf[card] = start.under[old];
      over[card] = NOTHING;
      return card;
    });
    return position;
  }
}
