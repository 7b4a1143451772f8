// The game is won when the first foundation is full.
// Caught by: check play

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  isWon() {
    return this.homes.some((home) => home.size === 13);
  }
}
