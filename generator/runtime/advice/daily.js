// The deal of a calendar date: the first of the date's candidates that a small search can win.
//
// A date means the same deal in every release. So this file has a search of its own, and what that
// search finds may never change.

import { rankOf, suitOf } from '../rules/cards.js';
import { deal } from '../rules/deal.js';
import { legalMoves, play, playInPlace } from '../rules/moves.js';
import { HOME, TABLE } from '../rules/places.js';
import { candidatesOf, MOST_CANDIDATES } from './daily-candidates.js';
import { winningLine } from './dealing.js';

/** @typedef {import('../rules/position.js').Position} Position */
/** @typedef {import('../rules/moves.js').Move} Move */
/** @typedef {{from: Position, line: Move[], move?: Move}} Found `line` leads to `from`. */

const SCREENING_NODES = 500;

/** Each card counts, and more if hidden or above a lower one of its suit. @param {Position} position */
function distanceInColumns({ board }) {
  let distance = 0;
  board.columns.forEach((cards, column) => {
    const lowest = [Infinity, Infinity, Infinity, Infinity];
    distance += cards.length + 3 * board.faceDown[column];
    for (const card of cards) {
      if (rankOf(card) > lowest[suitOf(card)]) distance += 2;
      else lowest[suitOf(card)] = rankOf(card);
    }
  });
  return distance;
}

/** The same idea, but side piles and cards out of sequence count too. @param {Position} position */
function distanceAnywhere({ rules, under, isHidden }) {
  let sum = 0;
  for (const card of rules.cards) {
    const below = under[card];
    if (below === HOME) continue;
    sum += 1 + 3 * isHidden[card];
    if (below === TABLE) sum += rankOf(card) === 13 ? 0 : 3;
    else if (below < 0) sum += 5 - 3 * isHidden[card];
    else if (rankOf(below) !== rankOf(card) + 1 || !rules.fits(card, below)) sum += 3;
    for (let lower = below; lower >= 0 && rules.goal.takesSingleCards; lower = under[lower]) {
      if (suitOf(lower) !== suitOf(card) || rankOf(lower) >= rankOf(card)) continue;
      sum += 2;
      break;
    }
  }
  return sum;
}

/**
 * A best-first search. Of equally good positions, it takes the one that was found last.
 * @param {Position} start @returns {Generator<void, Move[] | null>}
 */
function* winOf(start) {
  const [measure, positions] = start.rules.allDeclare('isLikeYukon')
    ? [distanceInColumns, 400]
    : [distanceAnywhere, 1500];
  const seen = new Set([start.key]);
  const next = start.copy(); // Copying is slow, and most positions that are found are never taken.
  /** @type {Found[][]} By distance. */
  const waiting = [[{ from: start, line: [] }]];
  for (let count = 0; count < positions; count++) {
    const best = waiting.find((each) => each?.length > 0)?.pop();
    if (!best) return null;
    const position = best.move ? play(best.from, best.move) : best.from;
    const line = best.move ? [...best.line, best.move] : best.line;
    if (position.isWon) return line;
    for (const move of legalMoves(position).sort((a, b) => a.card - b.card || a.onto - b.onto)) {
      if (seen.size === seen.add(playInPlace(next.set(position), move).key).size) continue;
      const distance = measure(next);
      waiting[distance] ??= [];
      waiting[distance].push({ from: position, line, move });
    }
    yield;
  }
  return null;
}

/**
 * @param {import('../solver/solver.js').Solver} solver It only skips deals that no search could win.
 * @param {string} date As in 2026-12-31.
 * @returns {Generator<void, import('./dealing.js').WinnableDeal | null>}
 */
export function* dailyDeal(solver, date) {
  const nextCandidate = candidatesOf(date);
  for (let tried = 0; tried < MOST_CANDIDATES; tried++) {
    const seed = nextCandidate();
    const board = deal(solver.rules, seed);
    if ((yield* solver.search(board).inSlices(SCREENING_NODES)) === 'lost') continue;
    const line = yield* winOf(solver.rules.positionOf(board));
    if (line) return { seed, line: winningLine(solver, board, { line }) };
  }
  return null;
}
