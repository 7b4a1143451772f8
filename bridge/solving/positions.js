// Positions and moves as Python gives and takes them.

import { playInPlace } from '../../generator/runtime/rules/moves.js';
import { Position } from '../../generator/runtime/rules/position.js';
import { Rules } from '../../generator/runtime/rules/rules.js';

/**
 * @typedef {object} Subject What every question is about.
 * @property {import('../../generator/runtime/rules/rules.js').RuleValues} rules
 * @property {import('../../generator/runtime/rules/position.js').Board} board
 */

/** @type {Map<string, Rules>} Rules hold tables, which are built once. */
const knownRules = new Map();

/** @param {Subject} subject */
export function positionOf({ rules: values, board }) {
  const key = JSON.stringify(values);
  const rules = knownRules.get(key) ?? new Rules(values);
  knownRules.set(key, rules);
  return new Position(rules, board);
}

/**
 * Each move as its card and the index of the column that it lands on, or HOME.
 * @param {Position} position It is played on.
 * @param {import('../../generator/runtime/rules/moves.js').Move[]} line
 */
export const encodeLine = (position, line) =>
  line.map((move) => [move.card, playInPlace(position, move).columnOf[move.card]]);
