// Takes the pointless moves out of a winning line.

import { isLegal, playInPlace } from '../rules/moves.js';

/** @typedef {import('../rules/position.js').Position} Position */
/** @typedef {import('../rules/moves.js').Move} Move */

/**
 * A line that still wins, repeats no position, and has no move that could be left out.
 * @param {Position} start @param {Move[]} line
 */
export function shorten(start, line) {
  for (let length = Infinity; line.length < length; ) {
    length = line.length;
    line = withoutSpareMoves(start.copy(), withoutCycles(start.copy(), line));
  }
  return line;
}

/** @param {Position} position It is mutated. @param {Move[]} line */
function withoutCycles(position, line) {
  const keys = [position.key];
  /** @type {Move[]} */
  const kept = [];
  for (const move of line) {
    kept.push(move);
    keys.push(playInPlace(position, move).key);
    kept.length = keys.indexOf(keys[keys.length - 1]);
    keys.length = kept.length + 1;
  }
  return kept;
}

/** @param {Position} position It is mutated. @param {Move[]} line */
function withoutSpareMoves(position, line) {
  const trial = position.copy();
  return line.filter((move, index) => {
    if (position.placeOf(move.card) === move.onto) return false;
    if (wins(trial.set(position), line, index + 1)) return false;
    playInPlace(position, move);
    return true;
  });
}

/**
 * Whether the line wins from move `first` on, skipping any move whose card is already in place.
 * @param {Position} position @param {Move[]} line @param {number} first
 */
function wins(position, line, first) {
  for (let index = first; index < line.length; index++) {
    const move = line[index];
    if (position.placeOf(move.card) === move.onto) continue;
    if (!isLegal(position, move)) return false;
    playInPlace(position, move);
  }
  return position.isWon;
}
