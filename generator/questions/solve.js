// Deciding one position within a budget.

import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { shorten } from '../runtime/solver/shorten.js';
import { encodeLine, open } from './positions.js';

/**
 * @typedef {object} Options
 * @property {number | null} nodes
 * @property {number | null} seconds
 * @property {number} maxBytes
 * @property {boolean} pruning
 * @property {boolean} shorten
 */

/** Between slices the process notices if Python has gone. */
const SLICE_NODES = 5000;

/** @param {import('./positions.js').Subject & Options} given */
export async function solve(given) {
  const { board, maxBytes, pruning } = given;
  const { position, solver } = await open(given);
  const maxNodes = given.nodes ?? Infinity;
  const start = performance.now();
  const deadline = start + 1000 * (given.seconds ?? Infinity);
  const search = solver.search(board, { maxBytes, pruning });
  const runOn = () => search.run(Math.min(SLICE_NODES, maxNodes - search.nodes));
  const canGoOn = () =>
    !search.exhausted && search.nodes < maxNodes && performance.now() < deadline;

  let verdict = runOn();
  while (verdict === 'unknown' && canGoOn()) {
    await yieldToEvents();
    verdict = runOn();
  }
  const ms = performance.now() - start;
  const line = verdict === 'won' && given.shorten ? shorten(position, search.line) : search.line;
  const { nodes, effort } = search;
  return { verdict, line: encodeLine(position, line), nodes, effort, ms };
}
