// What a player can see of a position, and the positions that it might be.

import { TABLE } from '../../rules/position.js';

/** @typedef {import('../../rules/position.js').Board} Board */
/** @typedef {import('../../rules/position.js').Position} Position */
/**
 * All that the fair player is given. A face-down card is only counted.
 * @typedef {object} View
 * @property {{faceDown: number, faceUp: number[]}[]} columns
 * @property {boolean[]} isUnseen By card.
 * @property {Omit<Board, 'columns' | 'faceDown' | 'stock'>} inSight
 */

/** @param {Board} board @returns {View} */
export function viewOf({ columns, faceDown, stock = [], ...inSight }) {
  /** @type {boolean[]} */
  const isUnseen = [];
  for (const card of stock.concat(...columns.map((cards, i) => cards.slice(0, faceDown[i])))) {
    isUnseen[card] = true;
  }
  return {
    columns: columns.map((cards, i) => ({
      faceDown: faceDown[i],
      faceUp: cards.slice(faceDown[i]),
    })),
    isUnseen,
    inSight,
  };
}

/**
 * A position that looks like the view, with the unseen cards in the order of their numbers.
 * @param {import('../../rules/rules.js').Rules} rules @param {View} view
 */
export function imagine(rules, { columns, isUnseen, inSight }) {
  const unseen = rules.cards.filter((card) => isUnseen[card]);
  return rules.positionOf({
    ...inSight,
    columns: columns.map(({ faceDown, faceUp }) => [...unseen.splice(0, faceDown), ...faceUp]),
    faceDown: columns.map(({ faceDown }) => faceDown),
    stock: unseen,
  });
}

/** Deals a position's face-down cards again, many times over. */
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

  /** @param {Position} position It becomes the start, but for these. @param {number[]} unseen */
  deal(position, unseen) {
    const { under, over, columnOf } = position.set(this.start);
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
    this.start.rules.coach?.restock(position, this.start, unseen.slice(next));
    return position;
  }
}
