// The main thread's side of the worker. Without a worker, everything here quietly does nothing.

import { randomSeed } from '../../rng.js';
import { historyOf } from './snapshots.js';

/** @typedef {import('../variant.js').Variant} PlayedGame */

export class Companion {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {PlayedGame | null} */
  #game = null;
  /** @type {import('./dealing/winnable.js').WinnableDeal | null} */
  #nextDeal = null;

  /** @param {import('./position.js').GameRules} rules */
  constructor(rules) {
    this.rules = rules;
    try {
      this.#worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    } catch {
      return;
    }
    this.#worker.addEventListener('message', ({ data }) => {
      if (data.finding) this.#game?.learn(data.finding);
      if (data.deal) this.#nextDeal = data.deal;
    });
  }

  /** @param {PlayedGame} game Its hints gain what the worker finds after each change. */
  follow(game) {
    this.rest();
    this.#game = game;
    const think = () => {
      if (this.#game === game && !game.isWon()) this.#ask({ keys: historyOf(game).keys });
    };
    game.on('change', think);
    think();
    if (!this.#nextDeal) this.#ask({ seed: randomSeed() });
  }

  rest() {
    this.#game = null;
    this.#ask({ rules: this.rules });
  }

  /** The winnable deal that was prepared ahead, if it is ready. Each is given out once. */
  takeDeal() {
    const deal = this.#nextDeal;
    this.#nextDeal = null;
    return deal;
  }

  /** @param {import('./worker.js').Request} request */
  #ask(request) {
    this.#worker?.postMessage(request);
  }
}
