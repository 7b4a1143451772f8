// Times the JavaScript solver on deals 1 to 10000, beside a baseline, deal by deal in one run.
//
//   node bench/solver.mjs [--deals FIRST-LAST] [PROTOTYPE_FOLDER]
//
// The baseline is the best-first search, on the first 500 deals. PROTOTYPE_FOLDER names a copy of
// an experimental solver (fast.mjs and rules.mjs) that is not in this repository. If it is given,
// that prototype is the baseline instead, on every deal.
// Only deals up to 10000 have known verdicts, so no other counts as wrong.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { deal as dealOf } from '../generator/runtime/rules/deal.js';
import { BestFirstSearch } from '../generator/runtime/solver/best-first/search.js';
import { Solver } from '../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../generator/runtime/solver/twins/search.js';
import { numbersIn } from './subjects.mjs';
import { YUKON } from './yukon.mjs';

/** @typedef {(deal: number) => () => {verdict: string, bytes?: number}} Contender */

const LIMIT_MS = 1000;
const MAX_BYTES = 256 * 2 ** 20;
/** The prototype has no time limit. It needs over a second for this many nodes. */
const PROTOTYPE_NODES = 1500000;

/** @param {Solver['Method']} Method @returns {Contender} */
const searching = (Method) => (deal) => {
  const board = dealOf(YUKON, deal);
  return () => {
    const search = new Solver(YUKON, Method).search(board, { maxBytes: MAX_BYTES });
    const end = performance.now() + LIMIT_MS;
    while (!search.exhausted && performance.now() < end) search.run(1000);
    return search;
  };
};

/** @param {string} folder @returns {Promise<Contender>} */
async function prototypeIn(folder) {
  const { solve } = await import(pathToFileURL(`${folder}/fast.mjs`).href);
  const rules = await import(pathToFileURL(`${folder}/rules.mjs`).href);
  return (deal) => {
    const position = rules.deal(deal);
    return () => solve(position, PROTOTYPE_NODES);
  };
}

/** @param {Contender} contender @param {number} deal */
function timed(contender, deal) {
  const run = contender(deal);
  const start = performance.now();
  const { verdict, bytes = 0 } = run();
  return { deal, ms: performance.now() - start, verdict, bytes };
}

/** @param {ReturnType<typeof timed>[]} runs */
function summarise(runs) {
  const table = readFileSync(new URL('../tests/data/verdicts.tsv', import.meta.url), 'utf8');
  const known = table.split('\n').map((line) => line.split('\t')[1]);
  const times = runs.map(({ ms }) => Math.min(ms, LIMIT_MS)).sort((a, b) => a - b);
  const undecided = runs.filter(({ ms, verdict }) => verdict === 'unknown' || ms > LIMIT_MS);
  const opposite = { won: 'lost', lost: 'won' };
  return {
    deals: runs.length,
    wrong: runs.filter((run) => Reflect.get(opposite, run.verdict) === (known[run.deal] ?? ''))
      .length,
    'total s': Number((times.reduce((sum, ms) => sum + ms) / 1000).toFixed(1)),
    'median ms': Number(times[times.length >> 1].toFixed(2)),
    'p99 ms': Number(times[Math.floor(times.length * 0.99)].toFixed(1)),
    'most MB': Number((Math.max(...runs.map(({ bytes }) => bytes)) / 2 ** 20).toFixed(1)),
    'undecided in 1 s': undecided.map(({ deal }) => deal).join(' '),
  };
}

const { values, positionals } = parseArgs({
  options: { deals: { type: 'string' } },
  allowPositionals: true,
});
const [prototypeFolder] = positionals;
const deals = numbersIn(values.deals ?? '1-10000');
const twinsSearch = searching(TwinsSearch);
const baseline = prototypeFolder
  ? { name: 'prototype', contender: await prototypeIn(prototypeFolder), count: Infinity }
  : { name: 'best-first search', contender: searching(BestFirstSearch), count: 500 };
const twinsRuns = [];
const baselineRuns = [];
for (const deal of deals) {
  twinsRuns.push(timed(twinsSearch, deal));
  if (baselineRuns.length < baseline.count) baselineRuns.push(timed(baseline.contender, deal));
}
for (const count of new Set([twinsRuns.length, baselineRuns.length])) {
  console.log('twins search', summarise(twinsRuns.slice(0, count)));
}
console.log(baseline.name, summarise(baselineRuns));
