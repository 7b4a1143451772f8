// The fair player's options. A shift is a move that can be taken back at once, and so changes
// nothing for good. An option is any other move, with the shifts that lead up to it.

import { isSettled, legalMoves, play } from '../../rules/moves.js';
import { HOME } from '../../rules/places.js';
import { isSafe } from '../../solver/safe-moves.js';
import { withoutIdleDeals } from './endless-deals.js';

/** @typedef {import('../../rules/moves.js').Move} Move */
/** @typedef {import('../../rules/position.js').Position} Position */
/**
 * @typedef {object} Option
 * @property {Position} position The position after the shifts.
 * @property {string} key That position's key.
 * @property {Move} move
 * @property {Move} first The first shift, or else the move.
 */

const MOST_POSITIONS = 150;

/** Moves of one card onto either parent are one kind, as a shift joins them. @param {Move} move */
export const kindOf = ({ card, onto }) => 32 * card - Math.min(onto, 0);

/**
 * Whether it completes a run that leaves, or wins the game with runs in place.
 * @param {Position} position @param {Move} move
 */
export function finishesRun(position, move) {
  if (position.rules.goal.takesSingleCards) return false;
  const { isWon, homeCounts } = play(position, move);
  return isWon || homeCounts.some((count, suit) => count > position.homeCounts[suit]);
}

/** @param {Position} position @param {Move} move */
export function isShift(position, move) {
  const { card, onto } = move;
  if (card < 0 || !isSettled(position, card)) return false;
  if (onto === HOME) return position.rules.values.takeBack && !isSafe(position, card);
  return !finishesRun(position, move);
}

/**
 * Yields the options after no shift, after one, and so on. It stops only between those lists, so
 * whatever it finds from one position it also finds from the next on the way there.
 * @param {Position} start
 * @returns {Generator<Option[], boolean>} Whether shifts reach few enough positions to list all.
 */
export function* optionsByShifts(start) {
  const seen = new Set([start.key]);
  /** @type {{position: Position, key: string, first?: Move}[]} */
  let level = [{ position: start, key: start.key }];
  for (let isLast = false; level.length > 0 && !isLast; ) {
    isLast = seen.size > MOST_POSITIONS;
    /** @type {[Option[], typeof level]} */
    const [options, next] = [[], []];
    for (const { position, key, first } of level) {
      for (const move of legalMoves(position)) {
        if (!isShift(position, move)) options.push({ position, key, move, first: first ?? move });
        else if (!isLast && !(position.under[move.card] === HOME && isSafe(position, move.card))) {
          const after = play(position, move);
          const entry = { position: after, key: after.key, first: first ?? move };
          if (seen.size < seen.add(entry.key).size) next.push(entry);
        }
      }
    }
    yield options;
    level = next;
  }
  return seen.size <= MOST_POSITIONS;
}

/** @param {Option[][]} levels */
const nearestOf = (levels) => levels.find((options) => options.length > 0) ?? [];

/**
 * One option of each kind of move, twice: `nearest` needs the fewest shifts, and `fixed` is the same
 * from every position that shifts reach, so that hints cannot circle. If shifts reach too many
 * positions, only the options that `narrow` keeps count.
 * @param {Position} start @param {typeof nearestOf} narrow It gets them by their number of shifts.
 * @returns {{nearest: Option, fixed: Option}[]}
 */
export function optionsAt(start, narrow = nearestOf) {
  const levels = [];
  const search = optionsByShifts(start);
  let step = search.next();
  for (; !step.done; step = search.next()) levels.push(step.value);
  const worthy = withoutIdleDeals(levels);
  const options = step.value ? worthy.flat() : narrow(worthy);
  /** @type {Map<number, {nearest: Option, fixed: Option}>} */
  const kinds = new Map();
  for (const option of options) {
    const known = kinds.get(kindOf(option.move)) ?? { nearest: option, fixed: option };
    const { key, move } = known.fixed;
    if (option.key < key || (option.key === key && option.move.onto < move.onto))
      known.fixed = option;
    kinds.set(kindOf(option.move), known);
  }
  return [...kinds].sort(([a], [b]) => a - b).map(([, each]) => each);
}
