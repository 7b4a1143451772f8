// Both searches against the known verdicts of whole deals.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal } from '../../../generator/runtime/rules/deal.js';
import { BestFirstSearch } from '../../../generator/runtime/solver/best-first/search.js';
import { Solver } from '../../../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../../../generator/runtime/solver/twins/search.js';
import { assertWins } from './audit.mjs';
import { knownVerdicts, sweep, YUKON } from './boards.mjs';

const VERDICTS = knownVerdicts();

function countUndecided(Method, lastDeal, nodes, options) {
  let undecided = 0;
  for (let number = 1; number <= lastDeal; number++) {
    const board = deal(YUKON, number);
    const search = new Solver(YUKON, Method).search(board, options);
    const verdict = search.run(nodes);
    if (verdict === 'won') assertWins(YUKON, board, search.line);
    if (verdict === 'unknown') undecided++;
    else if (VERDICTS[number] !== 'unknown') assert.equal(verdict, VERDICTS[number], `${number}`);
  }
  return undecided;
}

test('the twins search agrees with the known verdicts', () => {
  const lastDeal = sweep(4000, 10000);
  assert(countUndecided(TwinsSearch, lastDeal, 20000) <= lastDeal / 300);
});

test('the twins search agrees with them when room is lazy from the start', () => {
  const options = { firstRestart: 1, lazyRoomRestart: 1 };
  const lastDeal = sweep(300, 5000);
  assert(countUndecided(TwinsSearch, lastDeal, 20000, options) <= lastDeal / 100);
});

test('the best-first search agrees with the known verdicts', () => {
  const lastDeal = sweep(60, 2000);
  assert(countUndecided(BestFirstSearch, lastDeal, 5000) <= 0.2 * lastDeal);
});
