// Learns the quick player's weights for presets, sets their grades' limits, and writes both to
// generator/training.json. The same code always gives the same file.
//
//   node bench/train.mjs PRESET...
//
// Yukon learns from nothing, and so do most games built in suit. The others go on from Yukon's weights. Afterwards, run
// bench/graded_deals.py for the same presets.

import { readFileSync, writeFileSync } from 'node:fs';
import { Coach, parseWeights, ZERO } from '../generator/runtime/advice/coach.js';
import { finish } from '../generator/runtime/advice/dealing.js';
import { DEALING } from '../generator/runtime/advice/fair/features.js';
import { QUICK_GAMES, quickWins } from '../generator/runtime/advice/grades.js';
import { deal, mulberry32 } from '../generator/runtime/rules/deal.js';
import { learn } from './learner.mjs';
import { coachFor } from './subjects.mjs';

/** @typedef {import('../generator/runtime/solver/solver.js').Solver} Solver */
/** @typedef {import('../generator/runtime/advice/coach.js').Training} Training */

const FILE = new URL('../generator/training.json', import.meta.url);
/** How many moves to learn from. Wasp has several times the choice of the others. @type {Record<string, number>} */
const MOVES = { yukon: 100e6, wasp: 30e6, other: 5e6 };
/** A weight of 1, which makes a move e times as likely, is stored as UNIT. LIMIT keeps it in ASCII. */
const [UNIT, LIMIT] = [10, 46];
/** Where cards build in suit, Yukon's habits are bad ones. Learning begins with a reluctance to deal. */
const FIRST_DEALING = -3;
/**
 * But from nothing, Australian learns its waste slowly, and Russian Spider has too few deals to win.
 * @type {Record<string, string>}
 */
const TEACHERS = { australian: 'yukon', 'russian-spider': 'russian' };
/** A lost deal teaches little. Yukon has few, and its weights were learnt with them left in. */
const SCREENING_NODES = { yukon: 1, other: 100 };
const NOISES = [30, 100, 300];
const GRADED = { deals: 120, hard: 0.2, easy: 0.25, nodes: 2000 };
/** Unless the deals' wins vary this many times as much as chance would make them, all are Easy. */
const LEAST_DISPERSION = 2;

/** @returns {Record<string, Training>} */
const read = () => JSON.parse(readFileSync(FILE, 'utf8'));

/** @param {Float64Array} weights */
function formatWeights(weights) {
  const codes = weights.map(
    (it) => ZERO + Math.max(-LIMIT, Math.min(LIMIT, Math.round(UNIT * it))),
  );
  return String.fromCharCode(...codes.slice(0, codes.findLastIndex((code) => code !== ZERO) + 1));
}

/** @param {number[]} counts */
const meanOf = (counts) => counts.reduce((sum, count) => sum + count) / counts.length;
/** @param {number[]} counts */
const varianceOf = (counts) => meanOf(counts.map((count) => count ** 2)) - meanOf(counts) ** 2;

/** @param {string} name @param {Solver} solver */
function firstWeights(name, { rules }) {
  const isInSuit = rules.values.build === 'same-suit';
  const teacher = TEACHERS[name] ?? (isInSuit || name === 'yukon' ? undefined : 'yukon');
  const taught = parseWeights(teacher ? read()[teacher].weights : '');
  const weights = Float64Array.from(taught, (it) => it / UNIT);
  return isInSuit && !teacher ? weights.fill(FIRST_DEALING, DEALING) : weights;
}

/** @param {Solver} solver */
function winnableDeals(solver) {
  const starts = [];
  for (let number = 2e6 + 1; starts.length < GRADED.deals; number++) {
    const board = deal(solver.rules, number);
    if (solver.search(board).run(GRADED.nodes) === 'won')
      starts.push(solver.rules.positionOf(board));
  }
  return starts;
}

/**
 * Takes the noise that tells deals apart best, and the limits that give each grade its share.
 * @param {Solver} solver @param {string} weights
 */
function gradingFor(solver, weights) {
  const starts = winnableDeals(solver);
  /** @param {number} noise @param {number} games */
  const winsWith = (noise, games) => {
    const coach = new Coach(solver, { weights, grading: { noise, mostIfHard: 0, leastIfEasy: 0 } });
    return starts.map((start) => finish(quickWins(coach, start, mulberry32(1), games)));
  };
  const spreads = NOISES.map((noise) => varianceOf(winsWith(noise, QUICK_GAMES / 8)));
  const noise = NOISES[spreads.indexOf(Math.max(...spreads))];
  const wins = winsWith(noise, QUICK_GAMES).sort((a, b) => a - b);
  const byChance = meanOf(wins) * (1 - meanOf(wins) / QUICK_GAMES);
  if (varianceOf(wins) <= LEAST_DISPERSION * byChance)
    return { noise, mostIfHard: -1, leastIfEasy: 0 };
  const mostIfHard = Math.min(wins[GRADED.hard * wins.length], QUICK_GAMES - 2);
  const leastIfEasy = Math.max(wins[(1 - GRADED.easy) * wins.length], mostIfHard + 2);
  return { noise, mostIfHard, leastIfEasy };
}

for (const name of process.argv.slice(2)) {
  const [{ solver }, { yukon }, isYukon] = [await coachFor(name), read(), name === 'yukon'];
  const learnt = firstWeights(name, solver);
  learn(solver, MOVES[name] ?? MOVES.other, learnt, SCREENING_NODES[isYukon ? 'yukon' : 'other']);
  const weights = formatWeights(learnt);
  const grading = isYukon ? yukon.grading : gradingFor(solver, weights);
  const all = Object.entries({ ...read(), [name]: { weights, grading } }).sort();
  const lines = all.map(([id, training]) => `"${id}":${JSON.stringify(training)}`);
  writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
  console.log(name, isYukon ? 'keeps its grades' : grading);
}
