// Lemmas 15 to 18 of docs/solver-proof.md: the best-first search's pruning, under any rules.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DECK, rankOf } from '../../../generator/runtime/rules/cards.js';
import { deal } from '../../../generator/runtime/rules/deal.js';
import { Foundations } from '../../../generator/runtime/rules/goals/foundations.js';
import { playInPlace } from '../../../generator/runtime/rules/moves.js';
import { Part } from '../../../generator/runtime/rules/part.js';
import { Columns } from '../../../generator/runtime/rules/piles/columns.js';
import { Reserve } from '../../../generator/runtime/rules/piles/reserve.js';
import { DEAL, HOME, STOCK } from '../../../generator/runtime/rules/places.js';
import { Position } from '../../../generator/runtime/rules/position.js';
import { Rules } from '../../../generator/runtime/rules/rules.js';
import { Key } from '../../../generator/runtime/solver/best-first/key.js';
import { lacksColumns } from '../../../generator/runtime/solver/best-first/rationing.js';
import { Relaxation } from '../../../generator/runtime/solver/best-first/relaxation.js';
import { BestFirstSearch } from '../../../generator/runtime/solver/best-first/search.js';
import { dependants, isSafe } from '../../../generator/runtime/solver/safe-moves.js';
import { shorten } from '../../../generator/runtime/solver/shorten.js';
import { Solver } from '../../../generator/runtime/solver/solver.js';
import { assertWins, naming } from './audit.mjs';
import {
  boardsWithPiles,
  crowdedBoards,
  parseBoard,
  RULE_CHANGES,
  rulesWith,
  sweep,
} from './boards.mjs';
import { graphFrom } from './positions.mjs';

const { 'best-first': mutants } = JSON.parse(
  readFileSync(new URL('mutants.json', import.meta.url)),
);

function solve(rules, board, nodes, options) {
  const search = new Solver(rules, BestFirstSearch).search(board, options);
  if (search.run(nodes) === 'won') assertWins(rules, board, search.line);
  return search;
}

const isDead = (position) =>
  new Relaxation(position).isDead() || lacksColumns(new Relaxation(position), Infinity);

function checkEveryPosition(rules, board) {
  const nodes = graphFrom(new Position(rules, board));
  for (const { position, edges, toWin } of nodes.filter((node) => node.toWin < Infinity)) {
    assert(!isDead(position), 'a position that can be won is called dead');
    for (const { move, next } of edges) {
      const isForced = move.onto === HOME && isSafe(position, move.card);
      assert(!isForced || next.toWin < toWin, 'a safe move gets no nearer to a win');
    }
  }
  const truth = nodes[0].toWin < Infinity ? 'won' : 'lost';
  const unpruned = solve(rules, board, nodes.length + 1, { pruning: false });
  assert.equal(unpruned.verdict, truth);
  if (truth === 'lost') assert.equal(unpruned.nodes, nodes.length + 1);
  assert.equal(solve(rules, board, nodes.length + 1).verdict, truth);
}

test('pruning is right in every position that a small board can reach', () => {
  // With take-back, even a small board reaches positions of the whole deck.
  for (const [seed, changes] of RULE_CHANGES.filter(({ takeBack }) => !takeBack).entries()) {
    const rules = rulesWith(changes);
    const cards = changes.empty === 'any' || changes.direction !== 'down' ? 5 : 7;
    for (const board of crowdedBoards({ count: sweep(4, 100), cards: sweep(cards, 7), seed })) {
      naming(board, changes, () => checkEveryPosition(rules, board));
    }
  }
});

test('with take-back, whatever fits on a dependant or lies under it at home is one too', () => {
  for (const changes of RULE_CHANGES.filter(({ takeBack }) => takeBack)) {
    const rules = rulesWith(changes);
    for (const card of DECK) {
      const members = [card, ...dependants(rules, card)];
      for (const member of members) {
        assert(rules.children[member].every((child) => members.includes(child)));
        assert(rankOf(member) === 1 || members.includes(member - 1));
      }
    }
  }
});

function checkAgainstUnpruned(rules, board) {
  const unpruned = solve(rules, board, 400, { pruning: false });
  const { verdict } = solve(rules, board, 400);
  if (unpruned.verdict !== 'unknown' && verdict !== 'unknown') {
    assert.equal(verdict, unpruned.verdict);
  }
  const position = new Position(rules, board);
  const [before, after] = [new Key(rules), new Key(rules)];
  for (const move of unpruned.line) {
    assert(!isDead(position), 'a position on a winning line is called dead');
    const unpacked = position.copy();
    before.pack(position);
    after.packAfter(before, move.card, move.onto);
    after.unpack(unpacked);
    assert.equal(unpacked.key, playInPlace(position, move).key);
  }
  return verdict;
}

test('pruning keeps the verdict of larger boards, with take-back too', () => {
  const verdicts = new Set();
  for (const [seed, changes] of RULE_CHANGES.entries()) {
    const rules = rulesWith(changes);
    for (const board of crowdedBoards({ count: sweep(10, 500), cards: 20, seed })) {
      verdicts.add(naming(board, changes, () => checkAgainstUnpruned(rules, board)));
    }
  }
  assert(verdicts.has('won') && verdicts.has('lost'));
});

test('with side piles, pruning keeps the verdict and calls no position on a win dead', () => {
  const verdicts = { won: 0, lost: 0, unknown: 0 };
  for (const { changes, board } of boardsWithPiles(sweep(300, 8000))) {
    const rules = rulesWith(changes);
    naming(board, changes, () => {
      const unpruned = solve(rules, board, 1500, { pruning: false });
      const { verdict } = unpruned.verdict === 'unknown' ? unpruned : solve(rules, board, 1500);
      verdicts[verdict]++;
      if (verdict !== 'unknown') assert.equal(verdict, unpruned.verdict);
      const position = new Position(rules, board);
      for (const move of rules.allDeclare('onlyGives') ? unpruned.line : []) {
        assert(!isDead(position), 'a position on a winning line is called dead');
        playInPlace(position, move);
      }
    });
  }
  assert(Math.min(verdicts.won, verdicts.lost) > 50);
});

test('where no column is refilled, a win is found that keeps a column for later', () => {
  const rules = rulesWith({
    build: 'other-suit',
    direction: 'up-or-down',
    empty: 'none',
    move: 'sequence',
    takeBack: true,
  });
  const board = parseBoard('-TH -JH -KS -KH -JS QH QS KC | KD | QD');
  assert.equal(solve(rules, board, 1000).verdict, 'won');
});

test('a new pile that declares nothing is searched slowly, and never called lost wrongly', () => {
  class Undeclared extends Reserve {
    declares = {};
    supply = Part.prototype.supply;
  }
  const declared = rulesWith({ reserve: 4, faceDown: [0, 1, 2, 3, 4, 5, 2] });
  const undeclared = new Rules(declared.values, [Columns, Undeclared, Foundations]);
  const pairs = Array.from({ length: sweep(6, 40) }, (_, index) =>
    [declared, undeclared].map((rules) => solve(rules, deal(rules, index + 1), 4000).verdict),
  );
  assert(pairs.some((pair) => String(pair) === 'won,won'));
  assert(!pairs.some((pair) => pair.includes('won') && pair.includes('lost')));
});

// A fault either prunes a win, or misses a loss that the first position is enough to show.
for (const {
  fault,
  board,
  rules,
  verdict,
  nodes = verdict === 'won' ? 20000 : 2,
} of mutants.filter((mutant) => mutant.board)) {
  test(`it is not so that ${fault}`, () => {
    const position = new Position(rulesWith(rules), parseBoard(board));
    assert.equal(solve(position.rules, position.board, nodes).verdict, verdict);
    assert(verdict === 'lost' || !position.rules.allDeclare('onlyGives') || !isDead(position));
  });
}

test('with unlimited passes, a shortened line makes no idle pass through the stock', () => {
  const rules = rulesWith({ stock: 'waste', passes: 'unlimited', faceUp: [1, 1, 1, 1, 1, 1, 1] });
  const start = new Position(rules, deal(rules, 1));
  const { line } = solve(rules, deal(rules, 1), 20000);
  const idlePass = Array(start.sizeOf(STOCK) + 1).fill(DEAL);
  assert(line.length > 0);
  assert.deepEqual(shorten(start, [...idlePass, ...line]), shorten(start, line));
});

test('a long stock with runs to find makes a node more effort, and an ordinary game does not', () => {
  const stock = { faceDown: [0, 0, 0, 0], faceUp: [1, 1, 1, 1], stock: 'waste', passes: 99 };
  const [long, usual] = [
    { ...stock, decks: 2, goal: 'runs' },
    { build: 'same-suit', empty: 'any' },
  ].map((changes) => {
    const rules = rulesWith(changes);
    return solve(rules, deal(rules, 1), 100);
  });
  assert.ok(long.effort > 3 * long.nodes);
  assert.equal(usual.effort, usual.nodes);
});
