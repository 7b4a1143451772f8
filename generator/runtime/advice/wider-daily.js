// The daily deal's search in games with cells, a stock, runs or two decks. A date means the same deal
// in every release, so nothing here may ever change.

import { rankOf, suitOf } from '../rules/cards.js';
import { HOME, TABLE } from '../rules/position.js';

/** @param {import('../rules/position.js').Position} position */
function distance({ rules, under, isHidden }) {
  let sum = 0;
  for (const card of rules.cards) {
    const below = under[card];
    if (below === HOME) continue;
    sum += 1 + 3 * isHidden[card];
    if (below === TABLE) sum += rankOf(card) === 13 ? 0 : 3;
    else if (below < 0) sum += 5 - 3 * isHidden[card];
    else if (rankOf(below) !== rankOf(card) + 1 || !rules.fits(card, below)) sum += 3;
    for (let lower = below; lower >= 0 && !rules.values.goal; lower = under[lower]) {
      if (suitOf(lower) !== suitOf(card) || rankOf(lower) >= rankOf(card)) continue;
      sum += 2;
      break;
    }
  }
  return sum;
}

export const dailySearch = { distance, positions: 1500 };
