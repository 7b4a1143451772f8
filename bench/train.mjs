// Learns the quick player's weights by self-play, and writes them to weights.js.
//
//   node bench/train.mjs [ROUNDS]
//
// The method is policy gradient: each deal is played several times with moves drawn by their scores,
// and the moves of its better games are made likelier. It uses only deals above a million.

import { writeFileSync } from 'node:fs';
import { describe, WEIGHT_COUNT } from '../generator/runtime/advice/fair/features.js';
import { LearntScorer } from '../generator/runtime/advice/fair/learnt-scorer.js';
import { Playout } from '../generator/runtime/advice/fair/playout.js';
import { deal, mulberry32 } from '../generator/runtime/rules/deal.js';
import { Position } from '../generator/runtime/rules/position.js';
import { YUKON } from './yukon.mjs';

const ROUNDS = Number(process.argv[2] ?? 300);
const [DEALS_A_ROUND, GAMES_A_DEAL] = [200, 6];
const [RATE, DECAY] = [0.03, 0.002];
/** A weight of 1, which makes a move e times as likely, is stored as this. */
const UNIT = 10;

const random = mulberry32(1);
const vector = () => new Float64Array(WEIGHT_COUNT);
const weights = vector();

/** @type {{card: number, onto: number, odds: number, cells: Int16Array}[]} The moves of the present choice. */
let options = [];

class Sampler extends LearntScorer {
  /** Gumbel noise draws each move in proportion to its odds. @param {number} card @param {number} onto */
  score(card, onto) {
    const count = describe(this.position, this.depths, card, onto, this.features);
    const cells = this.features.slice(0, count);
    let score = 0;
    for (let i = 0; i < count; i++) score += weights[cells[i]];
    options.push({ card, onto, odds: Math.exp(score), cells });
    return score - Math.log(-Math.log(random() || 0.5));
  }
}

class Learner extends Playout {
  /** The gradient of the log-probability of the game so far. */
  gradient = vector();

  choose() {
    options = [];
    const move = super.choose();
    const total = options.reduce((sum, { odds }) => sum + odds, 0);
    for (const { card, onto, odds, cells } of options) {
      const surprise = Number(card === move?.card && onto === move.onto) - odds / total;
      for (let i = 0; i < cells.length; i++) this.gradient[cells[i]] += surprise;
    }
    return move;
  }
}

const position = new Position(YUKON, deal(YUKON, 1));
const learner = new Learner(position, () => 0, new Sampler(position));
const games = Array.from({ length: GAMES_A_DEAL }, vector);

/** @param {number} number @param {Float64Array} gradient Is added to. @returns {number} The share won. */
function study(number, gradient) {
  const start = new Position(YUKON, deal(YUKON, number));
  const left = games.map((game) => {
    learner.gradient = game.fill(0);
    learner.position.set(start);
    return learner.run();
  });
  const rewards = left.map((faceDown) => Number(faceDown === 0) - faceDown / 100);
  const mean = rewards.reduce((sum, reward) => sum + reward) / GAMES_A_DEAL;
  games.forEach((game, index) => {
    const advantage = rewards[index] - mean;
    for (let i = 0; i < WEIGHT_COUNT; i++) gradient[i] += advantage * game[i];
  });
  return left.filter((faceDown) => faceDown === 0).length / GAMES_A_DEAL;
}

// Adam, with a rate that falls to nothing.
const [momentum, energy] = [vector(), vector()];
for (let round = 0, won = 0; round < ROUNDS; round++) {
  const gradient = vector();
  for (let i = 1; i <= DEALS_A_ROUND; i++) won += study(1e6 + round * DEALS_A_ROUND + i, gradient);
  const rate = RATE * (1 - round / ROUNDS);
  for (let i = 0; i < WEIGHT_COUNT; i++) {
    momentum[i] += 0.1 * (gradient[i] - momentum[i]);
    energy[i] += Math.max(0.01, 1 / (round + 1)) * (gradient[i] ** 2 - energy[i]);
    weights[i] += rate * (momentum[i] / (Math.sqrt(energy[i]) + 0.3) - DECAY * weights[i]);
  }
  if (round % 100 < 99) continue;
  console.log(`round ${round + 1}: every card turned in ${(won / DEALS_A_ROUND).toFixed(1)}%`);
  won = 0;
}

const rows = weights.map((weight) => Math.round(UNIT * weight)).join(',');
writeFileSync(
  new URL('../generator/runtime/advice/fair/weights.js', import.meta.url),
  `// Written by bench/train.mjs, for the tables of features.js.

// biome-ignore format: one line
export const WEIGHTS = Int16Array.of(${rows});
`,
);
