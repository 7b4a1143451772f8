// Each search fills its tables to the cap, never passes it, and gives no wrong verdict there.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal } from '../../../generator/runtime/rules/deal.js';
import { BestFirstSearch } from '../../../generator/runtime/solver/best-first/search.js';
import { defaultOptions, Search, Solver } from '../../../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../../../generator/runtime/solver/twins/search.js';
import { assertWins } from './audit.mjs';
import { knownVerdicts, sweep, YUKON } from './boards.mjs';

const MEGABYTE = 2 ** 20;
const HARD_DEAL = deal(YUKON, 636);

for (const [cap, options] of [
  [MEGABYTE, { maxBytes: MEGABYTE }],
  [16 * MEGABYTE, {}],
]) {
  test(`the best-first search stops undecided at ${cap / MEGABYTE} MB`, () => {
    const method = new BestFirstSearch(YUKON, HARD_DEAL, { ...defaultOptions(false), ...options });
    const search = new Search(method);
    assert.equal(search.run(10 ** 6), 'unknown');
    assert(search.exhausted);
    // Its two tables have half each, and it stops when either is full.
    const larger = Math.max(method.visited.bytes, method.frontier.bytes);
    assert(0.99 * cap < 2 * larger && search.bytes <= cap, `${larger} of ${search.bytes} bytes`);
  });
}

/** A twins search that counts the times when a full table is emptied. */
function countingSearch(board, options) {
  const counts = { emptied: 0 };
  class Counting extends TwinsSearch {
    constructor(...parameters) {
      super(...parameters);
      const learn = this.nogoods.learn.bind(this.nogoods);
      let last = -1;
      this.nogoods.learn = (lost, reason) => {
        const row = learn(lost, reason);
        const wasNearlyFull = last * Int32Array.BYTES_PER_ELEMENT > 0.9 * this.bytes;
        if (row < last && wasNearlyFull) counts.emptied++;
        last = row;
        return row;
      };
    }
  }
  return { search: new Solver(YUKON, Counting).search(board, options), counts };
}

// Narrow nogoods fill the table soonest. Looking them up takes long, so that gets a smaller one.
for (const [cap, options] of [
  [16 * MEGABYTE, { learning: false }],
  [sweep(0.25, 4) * MEGABYTE, { maxBytes: sweep(0.25, 4) * MEGABYTE }],
]) {
  test(`the twins search forgets its nogoods at ${cap / MEGABYTE} MB, and goes on`, () => {
    const { search, counts } = countingSearch(HARD_DEAL, { minimising: false, ...options });
    const goesOn = () => counts.emptied === 0 && search.bytes <= cap && !search.exhausted;
    while (goesOn() && search.nodes < 10 ** 6) search.run(1000);
    assert.equal(counts.emptied, 1);
    assert(!search.exhausted);
    // The table grows by doubling.
    assert(cap / 2 < search.bytes && search.bytes <= cap, `${search.bytes} bytes`);
  });
}

test('the twins search is still right after forgetting', () => {
  const verdicts = knownVerdicts();
  for (const number of [642, 1151, 2082, 3264, 5037]) {
    const board = deal(YUKON, number);
    const { search, counts } = countingSearch(board, { maxBytes: 30000 });
    assert.equal(search.run(10 ** 5), verdicts[number]);
    assert(counts.emptied > 0 && search.bytes <= 30000, `deal ${number}`);
    if (search.verdict === 'won') assertWins(YUKON, board, search.line);
  }
});
