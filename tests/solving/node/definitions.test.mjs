// Lemmas 1 to 4 of docs/solver-proof.md, which tie the easier games to Yukon and to each other.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mulberry32 } from '../../../generator/runtime/rules/deal.js';
import { Position } from '../../../generator/runtime/rules/position.js';
import { Pairs } from '../../../generator/runtime/solver/twins/pairs.js';
import { naming } from './audit.mjs';
import { crowdedBoards, crowdedDoubleBoards, DOUBLE_RUSSIAN, sweep, YUKON } from './boards.mjs';
import { keyOf, States } from './easier-games.mjs';
import { graphFrom } from './positions.mjs';

function checkAgainstRealPlay(start) {
  const states = new States(start);
  const game = states.game();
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

/** Boards of one deck, and then a third as many of two, which have far more positions. */
function* starts(size) {
  for (const board of crowdedBoards(size)) yield { board, start: new Position(YUKON, board) };
  for (const board of crowdedDoubleBoards({ count: size.count / 3, cards: 9 })) {
    yield { board, start: new Position(DOUBLE_RUSSIAN, board) };
  }
}

test('swaps join the positions of a state, and its actions are their other moves', () => {
  const size = sweep({ count: 60, cards: 9 }, { count: 1000, cards: 11 });
  for (const { board, start } of starts(size)) naming(board, {}, () => checkAgainstRealPlay(start));
});

/** Each board comes with one game, whose places are drawn at random. */
function* randomGames(size) {
  const random = mulberry32(1);
  for (const { board, start } of starts(size)) {
    const { placeOf, none } = start.rules.shared(Pairs);
    const somePlaces = () =>
      [...new Set(placeOf)].reduce((some, place) => (random() < 0.75 ? some | place : some), none);
    const counted = somePlaces();
    const [places, states] = [{ counted, loopChecked: counted & somePlaces() }, new States(start)];
    const named = { counted: String(counted), loopChecked: String(places.loopChecked) };
    yield { board, named, counted, states, game: states.game(places) };
  }
}

const GAMES = sweep({ count: 100, cards: 9 }, { count: 1500, cards: 10 });

test('an action that is legal in Yukon is legal in every easier game', () => {
  for (const { board, named, states, game } of randomGames(GAMES)) {
    const yukon = states.game();
    for (const state of yukon.reachable) {
      const easier = new Set(game.steps(state).map(({ next }) => keyOf(next)));
      naming(board, named, () => {
        for (const { next } of yukon.steps(state)) assert(easier.has(keyOf(next)));
      });
    }
  }
});

test('a lost state dominates no state that can be won', () => {
  let dominated = 0;
  for (const { board, named, counted, states, game } of randomGames(GAMES)) {
    const all = states.game({ counted, loopChecked: states.pairs.none }).reachable;
    for (const lost of all.filter((state) => !game.wins(state))) {
      const worse = all.filter((state) => state !== lost && game.dominates(lost, state));
      naming(board, named, () => assert(!worse.some((state) => game.wins(state))));
      dominated += worse.length;
    }
  }
  assert(dominated > 100, `only ${dominated} states were dominated`);
});
