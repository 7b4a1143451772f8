// The main thread's side of the worker. Without a worker, everything here quietly does nothing.

import { randomDeal } from '../rules/deal.js';

/** @typedef {import('../advice/adviser.js').Finding} Finding */

export class WorkerClient {
  /** @type {Worker | undefined} Started when a game is first opened. */
  #worker;
  /** @type {((finding: Finding) => void) | undefined} */
  #onFinding;
  /** @type {import('../advice/dealing.js').WinnableDeal | null} */
  #nextDeal = null;

  /** @param {URL} url Of the module's worker script. */
  constructor(url) {
    this.url = url;
  }

  /**
   * Drops all earlier work, and has the next deal prepared.
   * @param {(finding: Finding) => void} onFinding @param {AbortSignal} signal Ends the work.
   */
  begin(onFinding, signal) {
    this.#worker ??= this.#start();
    this.#onFinding = onFinding;
    if (!this.#nextDeal) this.#ask({ seed: randomDeal(Math.random) });
    signal.addEventListener('abort', () => {
      this.#onFinding = undefined;
      this.#ask({ reset: true });
    });
  }

  /** @param {import('../advice/adviser.js').Moment[]} history */
  study(history) {
    this.#ask({ history });
  }

  /** The winnable deal that was prepared ahead, if it is ready. Each is given out once. */
  takeDeal() {
    const deal = this.#nextDeal;
    this.#nextDeal = null;
    return deal;
  }

  #start() {
    try {
      const worker = new Worker(this.url, { type: 'module' });
      worker.addEventListener('message', ({ data }) => {
        if (data.finding) this.#onFinding?.(data.finding);
        if (data.deal) this.#nextDeal = data.deal;
      });
      return worker;
    } catch {
      return undefined;
    }
  }

  /** @param {import('./worker.js').Request} request */
  #ask(request) {
    this.#worker?.postMessage(request);
  }
}
