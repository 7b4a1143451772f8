// How far a position seems from a win. It decides how soon an answer comes, never which.

import { KING, suitOf } from '../../rules/cards.js';
import { HOME, TABLE } from '../../rules/position.js';
import { CELL, STOCK, WASTE } from '../../rules/wider/places.js';

/** What one card adds, for each thing that is true of it. */
const COSTS = {
  cards: {
    inColumn: 1,
    loose: 2,
    hidden: 4,
    onLowerRank: 3,
    buriesOwnSuit: 1,
    buriesParent: 2,
    takesColumn: 3,
    inCell: 5,
    inStock: 4,
    inWaste: 5,
    pass: 6,
  },
  runs: {
    inColumn: 1,
    loose: 4,
    hidden: 3,
    onLowerRank: 1,
    buriesOwnSuit: 0,
    buriesParent: 3,
    takesColumn: 3,
    inCell: 6,
    inStock: 5,
    inWaste: 6,
    pass: 6,
  },
};

/** Holds `stamp` for the cards seen so far in the present column. */
const isBelow = new Int32Array(128);
let stamp = 0;

/** @param {import('./packing.js').Position} position */
export function distanceOf(position) {
  const { rules, under, over, isHidden } = position;
  const costs = rules.values.goal ? COSTS.runs : COSTS.cards;
  let distance = rules.values.passes === 'unlimited' ? 0 : ((position.pass ?? 1) - 1) * costs.pass;
  for (let head = 0; head < under.length; head++) {
    const place = under[head];
    if (place < TABLE) distance += costOfLying(position, head, place, costs);
    if (place !== TABLE) continue;
    let lowestOfSuits = 0xffff;
    stamp++;
    for (let card = head, below = TABLE; card >= 0; below = card, card = over[card]) {
      const rank = card % KING;
      const shift = 4 * suitOf(card);
      distance += costOfLying(position, card, below, costs) + isHidden[card] * costs.hidden;
      if (rank > ((lowestOfSuits >> shift) & 15)) distance += costs.buriesOwnSuit;
      else lowestOfSuits = (lowestOfSuits & ~(15 << shift)) | (rank << shift);
      isBelow[card] = stamp;
      if (below === TABLE || rules.fits(card, below)) continue;
      const parents = rules.parents[card];
      for (let i = 0; i < parents.length; i++) {
        if (isBelow[parents[i]] === stamp) distance += costs.buriesParent;
      }
    }
  }
  return distance;
}

/**
 * A cheap guess at what a move adds to the distance.
 * @param {import('./packing.js').Position} position @param {number} card @param {number} onto
 */
export function distanceChange(position, card, onto) {
  const costs = position.rules.values.goal ? COSTS.runs : COSTS.cards;
  const below = position.under[card];
  const turned = below >= 0 && position.isHidden[below] ? costs.hidden : 0;
  return (
    costOfLying(position, card, onto, costs) - costOfLying(position, card, below, costs) - turned
  );
}

/** @param {import('./packing.js').Position} position @param {number} card @param {number} place @param {typeof COSTS.cards} costs */
function costOfLying({ rules, isHidden }, card, place, costs) {
  if (place === HOME) return 0;
  if (place === CELL) return costs.inCell;
  if (place === STOCK) return costs.inStock;
  if (place === WASTE) return costs.inWaste;
  if (place < 0) return costs.inColumn + (card % KING < KING - 1 ? costs.takesColumn : 0);
  const isLoose = isHidden[place] || !rules.fits(card, place);
  return (
    costs.inColumn +
    (isLoose ? costs.loose : 0) +
    (card % KING > place % KING ? costs.onLowerRank : 0)
  );
}
