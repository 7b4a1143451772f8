// Learns the quick player's weights by self-play.
//
// The method is policy gradient: each deal is played several times with moves drawn by their scores,
// and the moves of its better games are made likelier. It uses only deals above a million.

import { WEIGHT_COUNT } from '../generator/runtime/advice/fair/features.js';
import { isFinishable, Playout } from '../generator/runtime/advice/fair/playout.js';
import { deal, mulberry32 } from '../generator/runtime/rules/deal.js';

/** @typedef {import('../generator/runtime/rules/position.js').Position} Position */

const [DEALS_A_ROUND, GAMES_A_DEAL] = [200, 4];
const [RATE, DECAY] = [0.03, 0.002];
/** A deal whose games end differently teaches most, so it is played again, up to this often. */
const MOST_VISITS = 3;
/** Where most deals are lost, finding the others takes time, so each is used again. */
const MOST_DEALS_TRIED = 40000;

const vector = () => new Float64Array(WEIGHT_COUNT);

/** Draws each move in proportion to its odds, and notes how to make the game likelier. */
class Sampler extends Playout {
  /** The cells of every move that was scored in this game, and each one's share of the gradient. */
  cells = new Int16Array(1 << 18);
  shares = new Float64Array(1 << 18);
  size = 0;
  /** @type {{card: number, onto: number, odds: number, end: number}[]} */
  #options = [];

  /** @param {number} card @param {number} onto */
  score(card, onto) {
    const score = super.score(card, onto);
    const { cells, count } = this.features;
    for (let i = 0; i < count; i++) this.cells[this.size++] = cells[i];
    this.#options.push({ card, onto, odds: Math.exp(score), end: this.size });
    return score;
  }

  choose() {
    let at = this.size;
    this.#options = [];
    const move = super.choose();
    const total = this.#options.reduce((sum, { odds }) => sum + odds, 0);
    for (const { card, onto, odds, end } of this.#options) {
      const surprise = Number(card === move?.card && onto === move.onto) - odds / total;
      while (at < end) this.shares[at++] = surprise;
    }
    return move;
  }
}

/**
 * @param {import('../generator/runtime/solver/solver.js').Solver} solver @param {number} nodes
 * @returns {Generator<Position, never>}
 */
function* openDeals(solver, nodes) {
  const boards = [];
  for (let number = 1e6 + 1; number <= 1e6 + MOST_DEALS_TRIED; number++) {
    const board = deal(solver.rules, number);
    if (solver.search(board).run(nodes) === 'lost') continue;
    boards.push(board);
    yield solver.rules.positionOf(board);
  }
  for (let i = 0; ; i++) yield solver.rules.positionOf(boards[i % boards.length]);
}

/**
 * @param {import('../generator/runtime/solver/solver.js').Solver} solver
 * @param {number} moves How many to play in all.
 * @param {number} nodes A deal is left out if this many prove it lost.
 * @param {Float64Array} weights They are improved. A weight of 1 makes a move e times as likely.
 */
export function learn(solver, moves, weights, nodes) {
  const [random, deals] = [mulberry32(1), openDeals(solver, nodes)];
  const gumbel = () => -Math.log(-Math.log(random() || 0.5));
  const players = Array.from(
    { length: GAMES_A_DEAL },
    () => new Sampler(deals.next().value, weights, gumbel),
  );

  /**
   * @param {Position} start @param {Float64Array} gradient It is added to.
   * @returns {boolean} Whether some games were won, and some not.
   */
  function study(start, gradient) {
    const rewards = players.map((player) => {
      player.size = 0;
      player.position.set(start);
      const left = player.run();
      return left > 0
        ? -left / 100
        : Number(!player.mayEndLost || isFinishable(solver, player.position));
    });
    const mean = rewards.reduce((sum, reward) => sum + reward) / GAMES_A_DEAL;
    for (const [index, { cells, shares, size }] of players.entries()) {
      const advantage = rewards[index] - mean;
      for (let i = 0; advantage !== 0 && i < size; i++) gradient[cells[i]] += advantage * shares[i];
    }
    return rewards.includes(1) && mean < 1;
  }

  // Adam, with a rate that falls to nothing.
  const [momentum, energy] = [vector(), vector()];
  const shareDone = () => players.reduce((sum, player) => sum + player.moves, 0) / moves;
  for (let round = 0; shareDone() < 1; round++) {
    const [gradient, rate] = [vector(), RATE * (1 - shareDone())];
    for (let i = 0; i < DEALS_A_ROUND; i++) {
      const start = deals.next().value;
      for (let visits = 1; study(start, gradient) && visits < MOST_VISITS; ) visits++;
    }
    for (let i = 0; i < WEIGHT_COUNT; i++) {
      momentum[i] += 0.1 * (gradient[i] - momentum[i]);
      energy[i] += Math.max(0.01, 1 / (round + 1)) * (gradient[i] ** 2 - energy[i]);
      weights[i] += rate * (momentum[i] / (Math.sqrt(energy[i]) + 0.3) - DECAY * weights[i]);
    }
  }
}
