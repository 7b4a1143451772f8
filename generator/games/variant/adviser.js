// What is known of a game's positions, and the hint that follows from it.
//
// Hints follow a remembered line, because solving afresh after each move can circle for ever.

import { HOME } from './position.js';
import { Board } from './solver/general/board.js';
import { Search } from './solver/search.js';
import { shorten } from './solver/shorten.js';
import { positionOfKey, Stacks } from './solver/stacks.js';

/** @typedef {import('./solver/stacks.js').Step} Step */
/** @typedef {import('./solver/search.js').Verdict} Verdict */
/** @typedef {{start: string, keys: string[]}} History `keys` ends with the present position. */
/** @typedef {{key: string, line: Step[] | null}} Finding No line means a proven loss. */
/**
 * @typedef {object} Advice
 * @property {Verdict} verdict
 * @property {Step | null} step The next step of a win, or a guess if the verdict is unknown.
 * @property {number} undo How many moves ago a win was last known, or 0.
 * @property {Verdict} startVerdict
 */

const SLICE_NODES = 100;
/** What it costs to set a search up and to keep its answer. */
const NODES_PER_SEARCH = 40;
/** A hint looks at the present position first, and spends what is left on earlier ones. */
const HINT_NODES = { each: 2000, total: 2200 };
/** "Lost" alone helps nobody, so finding a way back is worth a pause. */
const WAY_BACK_NODES = { each: 20000, total: 25000 };

export class Adviser {
  /** @type {Map<string, Step>} */
  #nextSteps = new Map();
  /** @type {Set<string>} */
  #lost = new Set();
  /** @type {Map<string, number>} The nodes spent in vain on a position. */
  #spent = new Map();

  /** @param {import('./position.js').PlayRules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /**
   * A line is kept only up to where it joins an older one, so following steps never repeats.
   * @param {Finding} finding
   */
  learn({ key, line }) {
    if (!line) this.#lost.add(key);
    const stacks = new Stacks(positionOfKey(key));
    for (const step of line ?? []) {
      const here = stacks.key;
      if (this.#nextSteps.has(here)) return;
      this.#nextSteps.set(here, step);
      stacks.play(step);
    }
  }

  /** @param {History} history @returns {Advice} */
  advise({ start, keys }) {
    const key = keys[keys.length - 1];
    this.#studyWithin(keys, HINT_NODES);
    const verdict = this.#verdictOf(key);
    if (verdict === 'lost' && this.#lastWinIn(keys) < 0) this.#studyWithin(keys, WAY_BACK_NODES);
    const lastWin = this.#lastWinIn(keys);
    return {
      verdict,
      step: verdict === 'unknown' ? this.#guess(keys) : (this.#nextSteps.get(key) ?? null),
      undo: lastWin < 0 ? 0 : keys.length - 1 - lastWin,
      startVerdict: this.#verdictOf(start),
    };
  }

  /** @param {string[]} keys @param {typeof HINT_NODES} budget */
  #studyWithin(keys, { each, total }) {
    let nodes = 0;
    for (const progress of this.study(keys, each)) {
      nodes += progress.nodes;
      if (nodes >= total) return;
    }
  }

  /**
   * Decides the last position and, if no win shows there, bisects for the last one that had a win.
   * It pauses after each slice of work, so the caller can stop it.
   * @param {string[]} keys @param {number} nodesEach
   */
  *study(keys, nodesEach) {
    let noWin = keys.length - 1;
    yield* this.#decide(keys[noWin], nodesEach);
    for (let win = this.#lastWinIn(keys); noWin - win > 1; ) {
      const middle = win < 0 ? 0 : (win + noWin) >> 1;
      yield* this.#decide(keys[middle], nodesEach);
      if (this.#nextSteps.has(keys[middle])) win = middle;
      else noWin = middle;
    }
  }

  /**
   * @param {string} key @param {number} nodes
   * @returns {Generator<{nodes: number, finding?: Finding}>}
   */
  *#decide(key, nodes) {
    if (this.#verdictOf(key) !== 'unknown' || (this.#spent.get(key) ?? 0) >= nodes) return;
    const position = positionOfKey(key);
    const search = new Search(this.rules, position);
    let counted = 0;
    while (search.run(SLICE_NODES) === 'unknown') {
      const isOver = search.exhausted || search.nodes >= nodes;
      if (isOver) this.#spent.set(key, nodes);
      counted = search.nodes;
      yield { nodes: SLICE_NODES };
      if (isOver) return;
    }
    const finding = { key, line: search.verdict === 'won' ? shorten(position, search.line) : null };
    this.learn(finding);
    yield { nodes: search.nodes - counted + NODES_PER_SEARCH, finding };
  }

  /** @param {string} key @returns {Verdict} */
  #verdictOf(key) {
    if (this.#nextSteps.has(key)) return 'won';
    return this.#lost.has(key) ? 'lost' : 'unknown';
  }

  /** @param {string[]} keys */
  #lastWinIn(keys) {
    return keys.map((key) => this.#nextSteps.has(key)).lastIndexOf(true);
  }

  /**
   * A move to somewhere new and not known to lose; best of all, one that turns a card.
   * @param {string[]} keys
   */
  #guess(keys) {
    const position = positionOfKey(keys[keys.length - 1]);
    const board = new Board(this.rules, position);
    /** @type {{step: Step, rating: number}[]} */
    const rated = [];
    board.unpack();
    board.forEachStep((card, onto) => {
      const next = new Stacks(position);
      next.play({ card, onto });
      const isStale = keys.includes(next.key) || this.#lost.has(next.key);
      const gain = (board.isHidden[board.under[card]] ? 2 : 0) + (onto === HOME ? 1 : 0);
      rated.push({ step: { card, onto }, rating: isStale ? gain : gain + 4 });
    });
    return rated.sort((a, b) => b.rating - a.rating)[0]?.step ?? null;
  }
}
