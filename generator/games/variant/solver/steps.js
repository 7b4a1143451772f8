// Converts between moves, which name a column, and steps, which name the card landed on.

import { HOME, play } from '../position.js';
import { TABLE } from './stacks.js';

/** @typedef {import('../position.js').Position} Position */
/** @typedef {import('../position.js').Move} Move */
/** @typedef {import('./stacks.js').Step} Step */

/** @param {Position} position @param {Move} move @returns {Step} */
export function stepOf({ columns }, { card, to }) {
  return { card, onto: to === HOME ? HOME : (columns[to].at(-1) ?? TABLE) };
}

/** @param {Position} position @param {Step} step @returns {Move} */
export function moveOf({ columns }, { card, onto }) {
  if (onto === HOME) return { card, to: HOME };
  return { card, to: columns.findIndex((column) => (column.at(-1) ?? TABLE) === onto) };
}

/** @param {Position} position @param {Move[]} moves */
export function stepsOf(position, moves) {
  return moves.map((move) => {
    const step = stepOf(position, move);
    position = play(position, move);
    return step;
  });
}

/** @param {Position} position @param {Step[]} steps */
export function movesOf(position, steps) {
  return steps.map((step) => {
    const move = moveOf(position, step);
    position = play(position, move);
    return move;
  });
}
