// What a player can see of a position, and the positions that it might be.

import { DECK, KING, rankOf, suitOf } from '../../rules/cards.js';
import { Position, TABLE } from '../../rules/position.js';

/** @typedef {import('../../rules/position.js').Board} Board */
/**
 * All that the fair player is given. A face-down card is only counted.
 * @typedef {object} View
 * @property {{faceDown: number, faceUp: number[]}[]} columns
 * @property {number[]} homeCounts For each suit.
 */

/** @param {Board} board @returns {View} */
export function viewOf({ columns, faceDown }) {
  const homeCounts = [KING, KING, KING, KING];
  for (const card of columns.flat()) homeCounts[suitOf(card)]--;
  return {
    columns: columns.map((cards, i) => ({
      faceDown: faceDown[i],
      faceUp: cards.slice(faceDown[i]),
    })),
    homeCounts,
  };
}

/**
 * A position that looks like the view, with the unseen cards in the order of their numbers.
 * @param {import('../../rules/rules.js').Rules} rules @param {View} view
 */
export function imagine(rules, { columns, homeCounts }) {
  const seen = columns.flatMap(({ faceUp }) => faceUp);
  const unseen = DECK.filter((c) => rankOf(c) > homeCounts[suitOf(c)] && !seen.includes(c));
  return new Position(rules, {
    columns: columns.map(({ faceDown, faceUp }) => [...unseen.splice(0, faceDown), ...faceUp]),
    faceDown: columns.map(({ faceDown }) => faceDown),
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
    return position;
  }
}
