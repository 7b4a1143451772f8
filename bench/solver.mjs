// Times the JavaScript solver on deals 1 to 10000, beside a baseline, deal by deal in one run.
//
//   node bench/solver.mjs [SPIKE_FOLDER]
//
// The baseline is the spike if its folder is given, and otherwise the general search on the first
// 500 deals.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deal as dealOf } from '../generator/runtime/rules/deal.js';
import { Rules } from '../generator/runtime/rules/rules.js';
import { GeneralSearch } from '../generator/runtime/solver/general/search.js';
import { Solver } from '../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../generator/runtime/solver/twins/search.js';

/** @typedef {(deal: number) => () => {verdict: string, bytes?: number}} Contender */

const LIMIT_MS = 1000;
const MAX_BYTES = 256 * 2 ** 20;
/** The spike has no clock. It needs over a second for this many nodes. */
const SPIKE_NODES = 1500000;
const YUKON = new Rules({
  faceDown: [0, 1, 2, 3, 4, 5, 6],
  faceUp: [1, 5, 5, 5, 5, 5, 5],
  build: 'alternate-colour',
  direction: 'down',
  empty: 'king',
  takeBack: false,
  foundationPoints: 10,
  revealPoints: 5,
});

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
const [solver, generalSearch] = [searching(TwinsSearch), searching(GeneralSearch)];

/** @param {string} folder @returns {Promise<Contender>} */
async function spikeIn(folder) {
  const { solve } = await import(pathToFileURL(`${folder}/fast.mjs`).href);
  const rules = await import(pathToFileURL(`${folder}/rules.mjs`).href);
  return (deal) => {
    const position = rules.deal(deal);
    return () => solve(position, SPIKE_NODES);
  };
}

/** @param {{deal: number, ms: number, verdict: string, bytes: number}[]} runs */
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
    'most MB': Math.round(Math.max(...runs.map(({ bytes }) => bytes)) / 2 ** 20),
    'undecided in 1 s': undecided.map(({ deal }) => deal).join(' '),
  };
}

const [spikeFolder] = process.argv.slice(2);
/** @type {Record<string, Contender>} */
const contenders = spikeFolder
  ? { solver, spike: await spikeIn(spikeFolder) }
  : { solver, 'general search': generalSearch };
/** @type {Record<string, Parameters<typeof summarise>[0]>} */
const results = {};
for (let deal = 1; deal <= (spikeFolder ? 10000 : 500); deal++) {
  for (const [name, prepare] of Object.entries(contenders)) {
    const run = prepare(deal);
    const start = performance.now();
    const { verdict, bytes = 0 } = run();
    results[name] ??= [];
    results[name].push({ deal, ms: performance.now() - start, verdict, bytes });
  }
}
for (const [name, runs] of Object.entries(results)) console.log(name, summarise(runs));
