// Takes the pointless moves out of a winning line.

import { play } from '../position.js';

/**
 * @param {import('../position.js').PlayRules} _rules
 * @param {import('../position.js').Position} position
 * @param {import('../position.js').Move[]} moves
 */
export function shorten(_rules, position, moves) {
  const seen = [JSON.stringify(position)];
  const kept = [];
  for (const move of moves) {
    position = play(position, move);
    const at = seen.indexOf(JSON.stringify(position));
    if (at >= 0) [seen.length, kept.length] = [at + 1, at];
    else {
      seen.push(JSON.stringify(position));
      kept.push(move);
    }
  }
  return kept;
}
