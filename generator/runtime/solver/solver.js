// Decides a position: won (with a line), lost (a proof) or unknown (out of budget).

/** @typedef {'won' | 'lost' | 'unknown'} Verdict */
/** @typedef {import('../rules/types.js').Board} Board */
/** @typedef {import('../rules/rules.js').Rules} Rules */
/** @typedef {ReturnType<typeof defaultOptions>} Options */
/** @typedef {import('./method.js').Method} Method */

const BROWSER_BYTES = 16 * 2 ** 20;
const SLICE_NODES = 500;
const WORK_PER_NODE = 20;

/**
 * Each boolean switches one technique of docs/solver.md, and none can change a verdict.
 * @param {boolean} pruning The default for the techniques that skip positions.
 */
export const defaultOptions = (pruning) => ({
  maxBytes: BROWSER_BYTES,
  safeMoves: pruning,
  relaxation: pruning,
  ownRuns: pruning,
  learning: pruning,
  minimising: pruning,
  saturation: pruning,
  backjumping: pruning,
  sleepSets: pruning,
  symmetry: pruning,
  lazyRoom: pruning,
  lateDeals: pruning,
  lateParking: pruning,
  safeLandings: pruning,
  rationing: pruning,
  activity: true,
  restarts: true,
  /** How many dead ends come before the first restart. */
  firstRestart: 30,
  lazyLoops: true,
  /** Most wins come sooner without `lazyRoom`, so that takes effect only from this restart on. */
  lazyRoomRestart: 10,
  dives: true,
  penalties: true,
});

/** A game's rules, with the search algorithm that suits them. */
export class Solver {
  /**
   * @param {Rules} rules
   * @param {new (rules: Rules, board: Board, options: Options) => Method} Method
   */
  constructor(rules, Method) {
    this.rules = rules;
    this.Method = Method;
  }

  /** @param {Board} board @param {Partial<Options> & {pruning?: boolean}} [options] */
  search(board, options) {
    const all = Object.assign(defaultOptions(options?.pruning ?? true), options);
    return new Search(new this.Method(this.rules, board, all));
  }
}

/** A search that can be paused and resumed. How it is sliced never changes its answer. */
export class Search {
  nodes = 0;
  #method;

  /** @param {Method} method */
  constructor(method) {
    this.#method = method;
  }

  get verdict() {
    return this.#method.verdict;
  }

  get line() {
    return this.#method.line;
  }

  get bytes() {
    return this.#method.bytes;
  }

  /** Its nodes, or more where each is slow, as with a long stock. So a limit on it bounds the time. */
  get effort() {
    return Math.max(this.nodes, Math.floor((this.#method.work ?? 0) / WORK_PER_NODE));
  }

  /** Whether running on would change nothing. */
  get exhausted() {
    return this.verdict !== 'unknown' || this.#method.hasGivenUp;
  }

  /** @param {number} nodes How many more positions to look at. */
  run(nodes) {
    for (const limit = this.nodes + nodes; this.nodes < limit && !this.exhausted; this.nodes++) {
      this.#method.advance();
    }
    return this.verdict;
  }

  /** Runs up to `nodes` in all, and yields after each slice of work. @param {number} nodes */
  *inSlices(nodes) {
    while (!this.exhausted && this.nodes < nodes) {
      this.run(SLICE_NODES);
      yield;
    }
    return this.verdict;
  }
}
