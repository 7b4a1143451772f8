// What is known of a game's positions, and the hint that follows from it.
//
// Hints follow a remembered line, because solving afresh after each move can circle for ever.

import { HOME, keyOf, legalMoves, play, positionOfKey } from './position.js';
import { Search } from './solver/search.js';
import { shorten } from './solver/shorten.js';
import { moveOf, stepsOf } from './solver/steps.js';

/** @typedef {import('./position.js').Position} Position */
/** @typedef {import('./position.js').Move} Move */
/** @typedef {import('./solver/stacks.js').Step} Step */
/** @typedef {import('./solver/search.js').Verdict} Verdict */
/** @typedef {{start: string, keys: string[]}} History `keys` ends with the present position. */
/** @typedef {{key: string, line: Step[] | null}} Finding No line means a proven loss. */
/**
 * @typedef {object} Advice
 * @property {Verdict} verdict
 * @property {Move | null} move The next move of a win, or a guess if the verdict is unknown.
 * @property {number} undo How many moves ago a win was last known, or 0.
 * @property {Verdict} startVerdict
 */

const SLICE_NODES = 250;
/** A hint looks at the present position first, and spends what is left on earlier ones. */
const HINT_NODES = { each: 2000, total: 2500 };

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
    let position = positionOfKey(key);
    for (const step of line ?? []) {
      const here = keyOf(position);
      if (this.#nextSteps.has(here)) return;
      this.#nextSteps.set(here, step);
      position = play(position, moveOf(position, step));
    }
  }

  /** @param {Position} position @param {History} history @returns {Advice} */
  advise(position, { start, keys }) {
    let nodes = 0;
    for (const progress of this.study(keys, HINT_NODES.each)) {
      nodes += progress.nodes;
      if (nodes >= HINT_NODES.total) break;
    }
    const key = keys[keys.length - 1];
    const [verdict, step] = [this.#verdictOf(key), this.#nextSteps.get(key)];
    const lastWin = this.#lastWinIn(keys);
    const guess = verdict === 'unknown' ? this.#guess(position, keys) : null;
    return {
      verdict,
      move: step ? moveOf(position, step) : guess,
      undo: lastWin < 0 ? 0 : keys.length - 1 - lastWin,
      startVerdict: this.#verdictOf(start),
    };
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
    while (search.run(SLICE_NODES) === 'unknown') {
      if (search.exhausted || search.nodes >= nodes) this.#spent.set(key, nodes);
      yield { nodes: SLICE_NODES };
      if (search.exhausted || search.nodes >= nodes) return;
    }
    const isWon = search.verdict === 'won';
    const finding = {
      key,
      line: isWon ? stepsOf(position, shorten(position, search.moves)) : null,
    };
    this.learn(finding);
    // Shortening a line costs about two slices.
    yield { nodes: isWon ? 3 * SLICE_NODES : SLICE_NODES, finding };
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
   * @param {Position} position @param {string[]} keys
   */
  #guess(position, keys) {
    const rated = legalMoves(this.rules, position).map((move) => {
      const next = play(position, move);
      const key = keyOf(next);
      const turnsCard = String(next.faceDown) !== String(position.faceDown);
      const isStale = keys.includes(key) || this.#lost.has(key);
      return { move, rating: (isStale ? 0 : 4) + (turnsCard ? 2 : 0) + (move.to === HOME ? 1 : 0) };
    });
    return rated.sort((a, b) => b.rating - a.rating)[0]?.move ?? null;
  }
}
