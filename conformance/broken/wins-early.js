// The game is won when the first foundation is full.
// Caught by: check play
// Finding: isWon() is wrong

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  isWon() {
    return this.homes.some((home) => home.size === 13);
  }
}
