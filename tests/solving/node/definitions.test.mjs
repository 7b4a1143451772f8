// Lemmas 1 to 4 of docs/solver-proof.md, which tie the easier games to Yukon and to each other.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mulberry32 } from '../../../generator/runtime/rules/deal.js';
import { Position } from '../../../generator/runtime/rules/position.js';
import { ALL_PAIRS, EMPTY_COLUMNS } from '../../../generator/runtime/solver/twins/pairs.js';
import { naming, REAL_GAME } from './audit.mjs';
import { crowdedBoards, sweep, YUKON } from './boards.mjs';
import { keyOf, States } from './easier-games.mjs';
import { graphFrom } from './positions.mjs';

function checkAgainstRealPlay(start) {
  const states = new States(start);
  const game = states.game(REAL_GAME);
  const nodesByState = new Map();
  for (const node of graphFrom(start)) {
    node.state = states.ofPosition(node.position);
    node.key = keyOf(node.state);
    nodesByState.set(node.key, [...(nodesByState.get(node.key) ?? []), node]);
    assert.equal(game.wins(node.state), node.toWin < Infinity);
  }
  for (const [key, nodes] of nodesByState) {
    for (const first of nodes) {
      const swapped = new Set([first]);
      for (const { edges } of swapped) {
        for (const { next } of edges) if (next.key === key) swapped.add(next);
      }
      assert.equal(swapped.size, nodes.length);
    }
    const byMoves = nodes.flatMap(({ edges }) => edges.map(({ next }) => next.key));
    const byActions = game.steps(nodes[0].state).map(({ next }) => keyOf(next));
    assert.deepEqual(new Set([key, ...byActions]), new Set([key, ...byMoves]));
  }
}

test('swaps join the positions of a state, and its actions are their other moves', () => {
  for (const board of crowdedBoards(sweep({ count: 60, cards: 9 }, { count: 1000, cards: 11 }))) {
    naming(board, {}, () => checkAgainstRealPlay(new Position(YUKON, board)));
  }
});

/** Each board comes with one game, whose places are drawn at random. */
function* randomGames(size) {
  const random = mulberry32(1);
  const somePairs = () => ALL_PAIRS & ((random() * 2 ** 26) | (random() * 2 ** 26));
  for (const board of crowdedBoards(size)) {
    const counted = somePairs() | (random() < 0.75 ? EMPTY_COLUMNS : 0);
    const places = { counted, loopChecked: counted & somePairs() };
    const states = new States(new Position(YUKON, board));
    yield { board, places, states, game: states.game(places) };
  }
}

const GAMES = sweep({ count: 100, cards: 9 }, { count: 1500, cards: 10 });

test('an action that is legal in Yukon is legal in every easier game', () => {
  for (const { board, places, states, game } of randomGames(GAMES)) {
    const yukon = states.game(REAL_GAME);
    for (const state of yukon.reachable) {
      const easier = new Set(game.steps(state).map(({ next }) => keyOf(next)));
      naming(board, places, () => {
        for (const { next } of yukon.steps(state)) assert(easier.has(keyOf(next)));
      });
    }
  }
});

test('a lost state dominates no state that can be won', () => {
  let dominated = 0;
  for (const { board, places, states, game } of randomGames(GAMES)) {
    const all = states.game({ counted: places.counted, loopChecked: 0 }).reachable;
    for (const lost of all.filter((state) => !game.wins(state))) {
      const worse = all.filter((state) => state !== lost && game.dominates(lost, state));
      naming(board, places, () => assert(!worse.some((state) => game.wins(state))));
      dominated += worse.length;
    }
  }
  assert(dominated > 100, `only ${dominated} states were dominated`);
});
