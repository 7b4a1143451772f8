// Runs the solver for Python: one JSON question a line on standard input, one answer a line back.

import { createInterface } from 'node:readline';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { HOME } from '../../generator/games/variant/position.js';
import { Search } from '../../generator/games/variant/solver/search.js';
import { shorten } from '../../generator/games/variant/solver/shorten.js';
import { TABLE } from '../../generator/games/variant/solver/stacks.js';

/**
 * @typedef {object} Question
 * @property {import('../../generator/games/variant/position.js').PlayRules} rules
 * @property {import('../../generator/games/variant/position.js').Position} position
 * @property {number | null} nodes
 * @property {number | null} seconds
 * @property {number} maxBytes
 * @property {boolean} pruning
 * @property {boolean} shorten
 */

const NODES_BETWEEN_PAUSES = 5000;

/**
 * Each step as its card and the index of the column that it lands on, or HOME.
 * @param {Question['position']} position @param {Search['line']} line
 */
function movesOf(position, line) {
  const columns = position.columns.map((column) => [...column]);
  return line.map(({ card, onto }) => {
    const to =
      onto === HOME ? HOME : columns.findIndex((cards) => (cards.at(-1) ?? TABLE) === onto);
    const from = columns.find((cards) => cards.includes(card));
    const block = from ? from.splice(from.indexOf(card)) : [card];
    columns[to]?.push(...block);
    return [card, to];
  });
}

/** @param {Question} question */
async function answer(question) {
  const { rules, position, maxBytes, pruning } = question;
  const maxNodes = question.nodes ?? Infinity;
  const start = performance.now();
  const deadline = start + 1000 * (question.seconds ?? Infinity);
  const search = new Search(rules, position, { maxBytes, pruning });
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
