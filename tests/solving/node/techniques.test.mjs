// Each technique does its work: these tests fail if one is taken out, or its switch is ignored.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal } from '../../../generator/runtime/rules/deal.js';
import { BestFirstSearch } from '../../../generator/runtime/solver/best-first/search.js';
import { Solver } from '../../../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../../../generator/runtime/solver/twins/search.js';
import { crowdedBoards, formatCard, parseBoard, rulesWith, YUKON } from './boards.mjs';

function solve(Method, board, options) {
  const search = new Solver(YUKON, Method).search(board, options);
  search.run(Method === TwinsSearch ? 20000 : 1000);
  return search;
}

function assertSavesNodes(Method, name, boards, others = {}) {
  const [withIt, without] = [true, false].map((isOn) =>
    boards.reduce((sum, board) => sum + solve(Method, board, { ...others, [name]: isOn }).nodes, 0),
  );
  assert(withIt < 0.97 * without, `${withIt} nodes with it, and ${without} without`);
}

// A loss must be searched to the end, so luck in the order of moves counts for little.
const lostBoards = [...crowdedBoards({ count: 600, cards: 20 })].filter(
  (board) => solve(TwinsSearch, board).verdict === 'lost',
);

for (const name of [
  'relaxation',
  'ownRuns',
  'learning',
  'minimising',
  'saturation',
  'backjumping',
  'sleepSets',
]) {
  test(`${name} saves the twins search nodes`, () => {
    assertSavesNodes(TwinsSearch, name, lostBoards, { restarts: false });
  });
}

test('symmetry saves the twins search nodes, when no nogood stands in for it', () => {
  assertSavesNodes(TwinsSearch, 'symmetry', lostBoards, { restarts: false, learning: false });
});

for (const [name, numbers] of Object.entries({
  restarts: [412, 1365, 4487],
  activity: [902, 5289, 5817],
  lazyLoops: [411, 2883, 9410],
  lazyRoom: [642, 754, 2444],
})) {
  test(`${name} saves the twins search nodes on hard deals`, () => {
    const boards = numbers.map((number) => deal(YUKON, number));
    // Lazy room depends on restarts and lazy loops, and would take the credit for them.
    assertSavesNodes(TwinsSearch, name, boards, { lazyRoom: false });
  });
}

test('safeMoves has the twins search send a card home before it turns one', () => {
  const board = parseBoard('-KS QD | KC | QS | JD | KD | KH');
  const firstMoved = (safeMoves) =>
    formatCard(solve(TwinsSearch, board, { safeMoves }).line[0].card);
  assert.deepEqual([firstMoved(true), firstMoved(false)], ['JD', 'QD']);
});

for (const name of ['safeMoves', 'relaxation']) {
  test(`${name} saves the best-first search nodes`, () => {
    assertSavesNodes(BestFirstSearch, name, lostBoards.slice(0, 100));
  });
}

test('dives save the best-first search nodes', () => {
  const boards = Array.from({ length: 40 }, (_, index) => deal(YUKON, index + 1));
  assertSavesNodes(BestFirstSearch, 'dives', boards);
});

for (const [name, changes] of [
  ['lateDeals', { stock: 'waste', faceUp: [1, 1, 1, 1, 1, 1, 1] }],
  ['lateParking', { build: 'same-suit', cells: 2 }],
  [
    'safeLandings',
    { build: 'same-suit', stock: 'waste', faceUp: [3, 3, 3, 2, 1, 1, 1], passes: 2 },
  ],
  [
    'penalties',
    {
      build: 'same-suit',
      decks: 2,
      faceDown: Array(10).fill(4),
      faceUp: [8, 8, 6, 6, 6, 6, 6, 6, 6, 6],
    },
  ],
]) {
  test(`${name} saves the best-first search nodes`, () => {
    const rules = rulesWith(changes);
    const nodes = (isOn) =>
      Array.from({ length: 20 }, (_, index) => {
        const search = new Solver(rules, BestFirstSearch).search(deal(rules, index + 1), {
          [name]: isOn,
        });
        search.run(5000);
        return search.nodes;
      }).reduce((sum, count) => sum + count);
    assert(nodes(true) < 0.97 * nodes(false));
  });
}

test('rationing proves a loss that only a shortage of empty columns causes', () => {
  const [faceDown, faceUp] = [
    [3, 3, 3, 3, 0, 0, 0],
    [4, 4, 4, 4, 7, 7, 7],
  ];
  const wasp = {
    faceDown,
    faceUp,
    build: 'same-suit',
    empty: 'any',
    stock: 'columns',
    goal: 'runs',
  };
  const rules = rulesWith(wasp);
  const verdicts = [true, false].map((rationing) =>
    new Solver(rules, BestFirstSearch).search(deal(rules, 304), { rationing }).run(100),
  );
  assert.deepEqual(verdicts, ['lost', 'unknown']);
});
