// What is known of a game's positions, and the hint that follows from it.

import { legalMoves, play, turnsCard } from '../rules/moves.js';
import { HOME } from '../rules/places.js';
import { shorten } from '../solver/shorten.js';
import { KnownWins } from './known-wins.js';

/** @typedef {import('./findings.js').Moment} Moment */
/** @typedef {import('./findings.js').Finding} Finding */

const SLICE_NODES = 100;
/** The cost of setting a search up and keeping its answer, counted in nodes. */
const NODES_PER_SEARCH = 40;
/** A hint looks at the present position first, and spends what is left on earlier ones. */
const HINT_NODES = { each: 2000, total: 2200 };
/** A hint that only says "lost" helps nobody, so finding an earlier win gets a larger budget. */
const WAY_BACK_NODES = { each: 20000, total: 25000 };

export class Adviser {
  #nextMoves = new KnownWins();
  /** @type {Set<string>} */
  #lost = new Set();
  /** @type {Map<string, number>} The nodes spent on each position that is still undecided. */
  #spent = new Map();

  /** @param {import('../solver/solver.js').Solver} solver */
  constructor(solver) {
    this.solver = solver;
  }

  /** @param {Finding} finding */
  learn({ board, line }) {
    const position = this.solver.rules.positionOf(board);
    if (line) this.#nextMoves.learn(position, line);
    else this.#lost.add(position.key);
  }

  /**
   * @param {Moment[]} history It ends with the present position.
   * @param {Moment} start The deal, which a very long history no longer holds.
   * @returns {import('./findings.js').Advice}
   */
  advise(history, start) {
    const { key } = history[history.length - 1];
    this.#studyWithin(history, HINT_NODES);
    const verdict = this.#verdictOf(key);
    if (verdict === 'lost' && this.#lastWinIn(history) < 0)
      this.#studyWithin(history, WAY_BACK_NODES);
    const lastWin = this.#lastWinIn(history);
    return {
      verdict,
      move: verdict === 'unknown' ? this.#guess(history) : (this.#nextMoves.get(key) ?? null),
      undo: lastWin < 0 ? 0 : history.length - 1 - lastWin,
      startVerdict: this.#verdictOf(start.key),
    };
  }

  /**
   * Decides the last position and, if no win shows there, bisects for the last one that had a win.
   * Yields after each slice of work, so that the caller can stop it.
   * @param {Moment[]} history @param {number} nodesEach
   */
  *study(history, nodesEach) {
    let noWin = history.length - 1;
    yield* this.#decide(history[noWin], nodesEach);
    for (let win = this.#lastWinIn(history); noWin - win > 1; ) {
      const middle = win < 0 ? 0 : (win + noWin) >> 1;
      yield* this.#decide(history[middle], nodesEach);
      if (this.#nextMoves.has(history[middle].key)) win = middle;
      else noWin = middle;
    }
  }

  /** @param {Moment[]} history @param {import('./dealing.js').Budget} budget */
  #studyWithin(history, { each, total }) {
    let nodes = 0;
    for (const progress of this.study(history, each)) {
      nodes += progress.nodes;
      if (nodes >= total) return;
    }
  }

  /**
   * @param {Moment} moment @param {number} nodes
   * @returns {Generator<{nodes: number, finding?: Finding}>}
   */
  *#decide({ board, key }, nodes) {
    if (this.#verdictOf(key) !== 'unknown' || (this.#spent.get(key) ?? 0) >= nodes) return;
    const search = this.solver.search(board);
    let counted = 0;
    while (search.run(SLICE_NODES) === 'unknown') {
      const isOver = search.exhausted || search.effort >= nodes;
      if (isOver) this.#spent.set(key, nodes);
      yield { nodes: Math.max(SLICE_NODES, search.effort - counted) };
      counted = search.effort;
      if (isOver) return;
    }
    const isWon = search.verdict === 'won';
    const line = isWon ? shorten(this.solver.rules.positionOf(board), search.line) : null;
    this.learn({ board, line });
    yield { nodes: search.effort - counted + NODES_PER_SEARCH, finding: { board, line } };
  }

  /** @param {string} key @returns {import('../solver/solver.js').Verdict} */
  #verdictOf(key) {
    if (this.#nextMoves.has(key)) return 'won';
    return this.#lost.has(key) ? 'lost' : 'unknown';
  }

  /** @param {Moment[]} history */
  #lastWinIn(history) {
    return history.map(({ key }) => this.#nextMoves.has(key)).lastIndexOf(true);
  }

  /**
   * Prefers a move to a new position that is not known to lose, and then one that turns a card.
   * @param {Moment[]} history
   */
  #guess(history) {
    const position = this.solver.rules.positionOf(history[history.length - 1].board);
    const rated = legalMoves(position).map((move) => {
      const { key } = play(position, move);
      const isNew = !this.#lost.has(key) && history.every((moment) => moment.key !== key);
      const gain = 2 * Number(turnsCard(position, move)) + Number(move.onto === HOME);
      return { move, rating: 4 * Number(isNew) + gain };
    });
    return rated.sort((a, b) => b.rating - a.rating)[0]?.move ?? null;
  }
}
