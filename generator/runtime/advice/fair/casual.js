// A player with no judgement, who picks any short way to turn a card. It is used to grade deals.

import { legalMoves, play, turnsCard } from '../../rules/moves.js';
import { nextToCollect } from '../collect.js';

/** @typedef {import('../../rules/position.js').Position} Position */

const MOST_POSITIONS = 250;
/** The player accepts ways that are this many moves longer than the shortest. */
const DETOUR = 1;

/** @param {Position} start @returns {Position[]} Each has one more card turned. */
function waysToTurn(start) {
  const seen = new Set([start.key]);
  /** @type {Position[]} */
  const ways = [];
  let level = [start];
  for (let left = DETOUR; left >= 0 && level.length > 0 && seen.size < MOST_POSITIONS; ) {
    const next = [];
    for (const from of level) {
      for (const move of legalMoves(from)) {
        const after = play(from, move);
        if (turnsCard(from, move)) ways.push(after);
        else if (seen.size < seen.add(after.key).size) next.push(after);
      }
    }
    level = next;
    if (ways.length > 0) left--;
  }
  return ways;
}

/**
 * @param {Position} start @param {() => number} random
 * @returns {Position | undefined} With every card face up, unless the player got stuck.
 */
export function playCasually(start, random) {
  let position = start;
  while (position?.isHidden.includes(1)) {
    const safe = nextToCollect(position);
    const ways = safe ? [play(position, safe)] : waysToTurn(position);
    position = ways[Math.floor(random() * ways.length)];
  }
  return position;
}
