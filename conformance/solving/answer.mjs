// Runs the solver for Python: one JSON question a line on standard input, one answer a line back.

import { createInterface } from 'node:readline';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { playInPlace } from '../../generator/runtime/rules/moves.js';
import { Position } from '../../generator/runtime/rules/position.js';
import { Rules } from '../../generator/runtime/rules/rules.js';
import { GeneralSearch } from '../../generator/runtime/solver/general/search.js';
import { shorten } from '../../generator/runtime/solver/shorten.js';
import { Solver } from '../../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../../generator/runtime/solver/twins/search.js';

/**
 * @typedef {object} Question
 * @property {import('../../generator/runtime/rules/rules.js').RuleValues} rules
 * @property {keyof typeof METHODS} search
 * @property {import('../../generator/runtime/rules/position.js').Board} position
 * @property {number | null} nodes
 * @property {number | null} seconds
 * @property {number} maxBytes
 * @property {boolean} pruning
 * @property {boolean} shorten
 */

const NODES_BETWEEN_PAUSES = 5000;

const METHODS = { general: GeneralSearch, twins: TwinsSearch };

/** @type {Map<string, Rules>} */
const knownRules = new Map();

/**
 * Each move as its card and the index of the column that it lands on, or HOME.
 * @param {Position} position It is played on.
 * @param {import('../../generator/runtime/rules/moves.js').Move[]} line
 */
const movesOf = (position, line) =>
  line.map((move) => [move.card, playInPlace(position, move).columnOf[move.card]]);

/** @param {Question} question */
async function answer(question) {
  const { maxBytes, pruning } = question;
  const name = JSON.stringify(question.rules);
  const rules = knownRules.get(name) ?? new Rules(question.rules);
  knownRules.set(name, rules);
  const position = new Position(rules, question.position);
  const maxNodes = question.nodes ?? Infinity;
  const start = performance.now();
  const deadline = start + 1000 * (question.seconds ?? Infinity);
  const search = new Solver(rules, METHODS[question.search]).search(question.position, {
    maxBytes,
    pruning,
  });
  const runOn = () => search.run(Math.min(NODES_BETWEEN_PAUSES, maxNodes - search.nodes));
  const canGoOn = () =>
    !search.exhausted && search.nodes < maxNodes && performance.now() < deadline;

  let verdict = runOn();
  while (verdict === 'unknown' && canGoOn()) {
    await yieldToEvents();
    verdict = runOn();
  }
  const ms = performance.now() - start;
  const line = verdict === 'won' && question.shorten ? shorten(position, search.line) : search.line;
  return { verdict, moves: movesOf(position, line), nodes: search.nodes, ms };
}

// Python decides what Ctrl-C means. However it ends, our input closes, even in mid-search.
process.on('SIGINT', () => {});
createInterface({ input: process.stdin })
  .on('line', async (line) => {
    process.stdout.write(`${JSON.stringify(await answer(JSON.parse(line)))}\n`);
  })
  .on('close', () => process.exit());
