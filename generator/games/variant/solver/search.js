// Decides a position: won (with a line), lost (a proof) or unknown (out of budget).

import { GeneralSearch } from './general/search.js';
import { TwinsSearch } from './twins/search.js';

/** @typedef {'won' | 'lost' | 'unknown'} Verdict */

export const BROWSER_BYTES = 16 * 2 ** 20;

/** A search that can be paused and resumed. How it is sliced never changes its answer. */
export class Search {
  nodes = 0;
  #method;

  /**
   * @param {import('../position.js').PlayRules} rules
   * @param {import('../position.js').Position} position
   * @param {{maxBytes?: number, pruning?: boolean}} [options]
   */
  constructor(rules, position, { maxBytes = BROWSER_BYTES, pruning = true } = {}) {
    this.#method =
      pruning && TwinsSearch.suits(rules)
        ? new TwinsSearch(rules, position, maxBytes)
        : new GeneralSearch(rules, position, maxBytes, pruning);
  }

  get verdict() {
    return this.#method.verdict;
  }

  /** The winning line, if the verdict is won. */
  get line() {
    return this.#method.line;
  }

  /** The size of the search's tables. */
  get bytes() {
    return this.#method.bytes;
  }

  /** Whether running on would change nothing. */
  get exhausted() {
    return this.verdict !== 'unknown' || this.#method.isOutOfMemory;
  }

  /** @param {number} nodes How many more positions to look at. */
  run(nodes) {
    for (const limit = this.nodes + nodes; this.nodes < limit && !this.exhausted; this.nodes++) {
      this.#method.advance();
    }
    return this.verdict;
  }
}
