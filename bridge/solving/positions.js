// Positions and moves as Python gives and takes them.

import * as coach from '../../generator/runtime/advice/fair/wider.js';
import { playInPlace } from '../../generator/runtime/rules/moves.js';
import { TABLE } from '../../generator/runtime/rules/position.js';
import { Rules } from '../../generator/runtime/rules/rules.js';
import { withCells } from '../../generator/runtime/rules/wider/cells.js';
import { bottomOf, DEAL } from '../../generator/runtime/rules/wider/places.js';
import { withRuns, withRunsInPlace } from '../../generator/runtime/rules/wider/runs.js';
import { withStockToColumns } from '../../generator/runtime/rules/wider/stock-to-columns.js';
import { withStockToWaste } from '../../generator/runtime/rules/wider/stock-to-waste.js';
import { withTwoDecks } from '../../generator/runtime/rules/wider/two-decks.js';
import { GeneralSearch } from '../../generator/runtime/solver/general/search.js';
import { KingsSearch } from '../../generator/runtime/solver/kings/search.js';
import { Solver } from '../../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../../generator/runtime/solver/twins/search.js';
import { WiderSearch } from '../../generator/runtime/solver/wider/search.js';

/** @typedef {import('../../generator/runtime/rules/position.js').Position} Position */
/**
 * @typedef {object} Subject What every question is about.
 * @property {import('../../generator/runtime/rules/rules.js').RuleValues} rules
 * @property {import('../../generator/runtime/rules/position.js').Board} board
 * @property {keyof typeof METHODS} search
 * @property {(keyof typeof PARTS)[]} parts
 */

const METHODS = {
  general: GeneralSearch,
  twins: TwinsSearch,
  kings: KingsSearch,
  wider: WiderSearch,
};
const PARTS = {
  withTwoDecks,
  withCells,
  withStockToColumns,
  withStockToWaste,
  withRuns,
  withRunsInPlace,
};

/** @type {Map<string, Rules>} Rules hold tables, which are built once. */
const knownRules = new Map();

/** @param {Subject} subject */
export function positionOf({ rules: values, parts, board }) {
  const key = JSON.stringify(values);
  const rules =
    knownRules.get(key) ??
    new Rules(
      values,
      parts.map((name) => PARTS[name]),
    );
  if (parts.length > 0) rules.coach = coach;
  knownRules.set(key, rules);
  return rules.positionOf(board);
}

/** @param {Subject} subject */
export const solverOf = (subject) => new Solver(positionOf(subject).rules, METHODS[subject.search]);

/**
 * Each move as its card and the index of the column that it lands on, or HOME, CELL or DEAL's place.
 * @param {Position} position It is played on.
 * @param {import('../../generator/runtime/rules/moves.js').Move[]} line
 */
export const encodeLine = (position, line) =>
  line.map((move) => {
    const place = move.onto === DEAL.onto ? move.onto : position.columnFor(move.onto);
    playInPlace(position, move);
    return [move.card, place];
  });

/** @param {Position} position It is played on. @param {[number, number][]} line As `encodeLine` gives it. */
export const decodeLine = (position, line) =>
  line.map(([card, column]) => {
    const isNamed =
      position.tops[column] === TABLE &&
      position.rules.values.stock === 'columns' &&
      column < (position.board.stock?.length ?? 0);
    const move = {
      card,
      onto: column < 0 ? column : isNamed ? bottomOf(column) : position.tops[column],
    };
    playInPlace(position, move);
    return move;
  });
