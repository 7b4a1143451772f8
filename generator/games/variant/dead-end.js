// Whether the game can still get anywhere.

import { HOME, homeCounts, rankOf, suitOf } from './position.js';
import { Board } from './solver/general/board.js';
import { NO_POSITION, Visited } from './solver/general/visited.js';

const MAX_POSITIONS = 2000;

/**
 * False only if no sequence of moves can turn a card or bring a new one home. Where too many
 * positions can be reached to tell, it is true.
 * @param {import('./position.js').PlayRules} rules
 * @param {import('./position.js').Position} position
 */
export function canProgress(rules, position) {
  const board = new Board(rules, position);
  const visited = new Visited(Infinity);
  const home = homeCounts(position);
  let hasProgress = false;
  visited.add(board.packed, NO_POSITION, 0, 0);
  for (let current = 1; current <= visited.count; current++) {
    visited.read(current, board.packed);
    board.unpack();
    board.forEachStep((card, onto) => {
      const isNewHome = onto === HOME && rankOf(card) > home[suitOf(card)];
      if (isNewHome || board.isHidden[board.under[card]]) hasProgress = true;
      visited.add(board.keyAfter(card, onto), current, card, onto);
    });
    if (hasProgress || visited.count > MAX_POSITIONS) return true;
  }
  return false;
}
