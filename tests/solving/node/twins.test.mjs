// Lemmas 5 to 14 of docs/solver-proof.md: all that the twins search learns on small boards is true.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { defaultOptions } from '../../../generator/runtime/solver/solver.js';
import { audit } from './audit.mjs';
import {
  crowdedBoards,
  crowdedDoubleBoards,
  DOUBLE_RUSSIAN,
  parseBoard,
  sweep,
} from './boards.mjs';

const DEFAULTS = defaultOptions(true);
const SWITCHES = Object.keys(DEFAULTS).filter((name) => DEFAULTS[name] === true);
const { twins: mutants } = JSON.parse(readFileSync(new URL('mutants.json', import.meta.url)));

function auditAll(size, options, rules) {
  const boards = (rules ? crowdedDoubleBoards : crowdedBoards)(size);
  const results = Array.from(boards, (board) => audit(board, options, rules));
  assert(results.some(({ verdict }) => verdict === 'won'));
  assert(results.some(({ verdict, nogoods, bars }) => verdict === 'lost' && nogoods > 1 && bars));
}

for (const { fault, board, options, decks } of mutants) {
  const rules = decks === 2 ? DOUBLE_RUSSIAN : undefined;
  test(`it is not so that ${fault}`, () => audit(parseBoard(board), options, rules));
}

test('the worked position goes as the proof tells it', () => {
  const board = parseBoard('KC TH QH JC | KH | QC | JH | | |');
  assert.deepEqual(audit(board), { verdict: 'lost', nogoods: 2, bars: 2 });
});

// Small boards are decided long before the usual first restart.
for (const firstRestart of [1, 2, DEFAULTS.firstRestart]) {
  test(`nogoods and bars hold with a restart after ${firstRestart} dead ends`, () => {
    const seed = firstRestart;
    auditAll({ count: sweep(300, 5000), cards: 10, seed }, { firstRestart });
    auditAll({ count: sweep(30, 1000), cards: 13, seed }, { firstRestart });
  });
}

for (const lazyRoomRestart of [1, 2]) {
  test(`nogoods and bars hold with lazy room from restart ${lazyRoomRestart}`, () => {
    const [seed, options] = [10 + lazyRoomRestart, { firstRestart: 1, lazyRoomRestart }];
    auditAll({ count: sweep(300, 5000), cards: 10, seed }, options);
    auditAll({ count: sweep(30, 1000), cards: 13, seed }, options);
  });
}

for (const options of [{}, { firstRestart: 1 }, { firstRestart: 1, lazyRoomRestart: 1 }]) {
  test(`nogoods and bars hold with two decks and ${JSON.stringify(options)}`, () => {
    auditAll({ count: sweep(200, 1000), cards: 11 }, options, DOUBLE_RUSSIAN);
  });
}

for (const name of [...SWITCHES, 'pruning']) {
  test(`nogoods and bars hold without ${name}`, () => {
    const options = { [name]: false, firstRestart: 2, lazyRoomRestart: 2 };
    auditAll({ count: sweep(100, 2000), cards: 10 }, options);
  });
}
