// The wins that have been found. Hints follow them, as solving afresh after each move can circle.

import { playInPlace } from '../rules/moves.js';

/** @typedef {import('../rules/moves.js').Move} Move */

/** The next move of a win, by the position's key. @extends {Map<string, Move>} */
export class KnownWins extends Map {
  /**
   * A line is kept only up to where it joins an older one, so following them never repeats.
   * @param {import('../rules/position.js').Position} position It is played on. @param {Move[]} line
   */
  learn(position, line) {
    for (const move of line) {
      const { key } = position;
      if (this.has(key)) return;
      this.set(key, move);
      playInPlace(position, move);
    }
  }
}
