// Decides a position: won (with a line), lost (a proof) or unknown (out of budget).

import { HOME, homeCounts, isWon, keyOf, legalMoves, play } from '../position.js';
import { isSafeHome } from './safe-moves.js';

/** @typedef {import('../position.js').PlayRules} PlayRules */
/** @typedef {import('../position.js').Position} Position */
/** @typedef {import('../position.js').Move} Move */
/** @typedef {'won' | 'lost' | 'unknown'} Verdict */

const BYTES_PER_POSITION = 400;

export class Search {
  /**
   * @param {PlayRules} rules
   * @param {Position} position
   * @param {{maxBytes?: number, pruning?: boolean}} [options]
   */
  constructor(rules, position, { maxBytes = 16 * 2 ** 20, pruning = true } = {}) {
    this.rules = rules;
    this.maxBytes = maxBytes;
    this.pruning = pruning;
    this.nodes = 0;
    this.bytes = 0;
    /** @type {Move[]} */
    this.moves = [];
    this.exhausted = isWon(position);
    /** @type {Verdict} */
    this.verdict = this.exhausted ? 'won' : 'unknown';
    this.seen = new Set([keyOf(position)]);
    this.stack = [{ position, untried: this.candidates(position) }];
  }

  /** @param {Position} position */
  candidates(position) {
    const moves = legalMoves(this.rules, position);
    const home = homeCounts(position);
    const safe = moves.find(({ card, to }) => to === HOME && isSafeHome(this.rules, card, home));
    if (safe && this.pruning) return [safe];
    /** @param {Move} move */
    const score = ({ card, to }) => {
      const from = position.columns.findIndex((column) => column.includes(card));
      if (from < 0) return -1;
      const turns =
        position.faceDown[from] > 0 && position.columns[from][position.faceDown[from]] === card;
      return (turns ? 2 : 0) + (to === HOME ? 1 : 0);
    };
    return moves.sort((a, b) => score(a) - score(b));
  }

  /** @param {number} nodes @returns {Verdict} */
  run(nodes) {
    const limit = this.nodes + nodes;
    while (!this.exhausted && this.nodes < limit) {
      const top = this.stack[this.stack.length - 1];
      const move = top.untried.at(-1);
      if (!move) {
        this.stack.pop();
        if (this.stack.length === 0) [this.verdict, this.exhausted] = ['lost', true];
        continue;
      }
      const position = play(top.position, move);
      if (isWon(position)) {
        this.moves = this.stack.flatMap((frame) => frame.untried.slice(-1));
        [this.verdict, this.exhausted] = ['won', true];
      } else if (this.seen.has(keyOf(position))) top.untried.pop();
      else if (this.bytes + BYTES_PER_POSITION > this.maxBytes) this.exhausted = true;
      else {
        this.nodes++;
        this.bytes += BYTES_PER_POSITION;
        this.seen.add(keyOf(position));
        this.stack.push({ position, untried: this.candidates(position) });
      }
    }
    return this.verdict;
  }
}

/**
 * @param {PlayRules} rules
 * @param {Position} position
 * @param {{nodes?: number, maxBytes?: number, pruning?: boolean}} [options]
 */
export function solve(rules, position, { nodes = 1e6, ...options } = {}) {
  const search = new Search(rules, position, options);
  const verdict = search.run(nodes);
  return { verdict, moves: search.moves, nodes: search.nodes };
}
