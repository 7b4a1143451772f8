// Positions and moves as Python gives and takes them.

import { playInPlace } from '../../generator/runtime/rules/moves.js';
import { HOME, Position } from '../../generator/runtime/rules/position.js';
import { Rules } from '../../generator/runtime/rules/rules.js';
import { GeneralSearch } from '../../generator/runtime/solver/general/search.js';
import { Solver } from '../../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../../generator/runtime/solver/twins/search.js';

/**
 * @typedef {object} Subject What every question is about.
 * @property {import('../../generator/runtime/rules/rules.js').RuleValues} rules
 * @property {import('../../generator/runtime/rules/position.js').Board} board
 * @property {keyof typeof METHODS} search
 */

const METHODS = { general: GeneralSearch, twins: TwinsSearch };

/** @type {Map<string, Rules>} Rules hold tables, which are built once. */
const knownRules = new Map();

/** @param {Subject} subject */
export function positionOf({ rules: values, board }) {
  const key = JSON.stringify(values);
  const rules = knownRules.get(key) ?? new Rules(values);
  knownRules.set(key, rules);
  return new Position(rules, board);
}

/** @param {Subject} subject */
export const solverOf = (subject) => new Solver(positionOf(subject).rules, METHODS[subject.search]);

/**
 * Each move as its card and the index of the column that it lands on, or HOME.
 * @param {Position} position It is played on.
 * @param {import('../../generator/runtime/rules/moves.js').Move[]} line
 */
export const encodeLine = (position, line) =>
  line.map((move) => [move.card, playInPlace(position, move).columnOf[move.card]]);

/** @param {Position} position It is played on. @param {[number, number][]} line As `encodeLine` gives it. */
export const decodeLine = (position, line) =>
  line.map(([card, column]) => {
    const move = { card, onto: column === HOME ? HOME : position.tops[column] };
    playInPlace(position, move);
    return move;
  });
