// Rules, positions and moves as Python gives and takes them.

import { Coach } from '../runtime/advice/coach.js';
import { playInPlace } from '../runtime/rules/moves.js';
import { bottomOf, TABLE } from '../runtime/rules/places.js';
import { Rules } from '../runtime/rules/rules.js';
import { BestFirstSearch } from '../runtime/solver/best-first/search.js';
import { Solver } from '../runtime/solver/solver.js';
import { TwinsSearch } from '../runtime/solver/twins/search.js';

/** @typedef {import('../runtime/rules/position.js').Position} Position */
/**
 * @typedef {object} Subject What every question is about.
 * @property {import('../runtime/rules/types.js').RuleValues} rules
 * @property {Record<string, string>} parts Each class's name, and its file in runtime/rules.
 * @property {keyof typeof METHODS} search
 * @property {import('../runtime/rules/types.js').Board} board
 */
/** @typedef {Subject & {training: import('../runtime/advice/coach.js').Training}} Trained */

const METHODS = { 'best-first': BestFirstSearch, twins: TwinsSearch };

/** @type {Map<string, Rules>} Rules hold tables, which are built once. */
const knownRules = new Map();

/** @param {Subject} subject */
export async function open({ rules: values, parts, search, board }) {
  const key = JSON.stringify(values);
  /** @param {[string, string]} part */
  const load = async ([name, file]) => (await import(`../runtime/rules/${file}.js`))[name];
  const rules =
    knownRules.get(key) ?? new Rules(values, await Promise.all(Object.entries(parts).map(load)));
  knownRules.set(key, rules);
  return { position: rules.positionOf(board), solver: new Solver(rules, METHODS[search]) };
}

/** @param {Trained} subject */
export async function openCoach(subject) {
  const { position, solver } = await open(subject);
  return { position, solver, coach: new Coach(solver, subject.training) };
}

/**
 * Each move as its card and the index of the column that it lands on, or else its place.
 * @param {Position} position It is played on. @param {import('../runtime/rules/moves.js').Move[]} line
 */
export const encodeLine = (position, line) =>
  line.map((move) => {
    const place = position.columnFor(move.onto);
    playInPlace(position, move);
    return [move.card, place];
  });

/** @param {Position} position @param {[number, number]} move As `encodeLine` gives it. */
export function decodeMove({ tops, namedColumns }, [card, column]) {
  const isNamed = tops[column] === TABLE && column < namedColumns;
  return { card, onto: column < 0 ? column : isNamed ? bottomOf(column) : tops[column] };
}
