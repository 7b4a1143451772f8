// isWon() counts to 14.
// Caught by: check ending
// Finding: The table is cleared, but isWon() is false

import { FortyThieves } from '../valid/forty-thieves.js';

export class Broken extends FortyThieves {
  isWon() {
    return this.homes.every((home) => home.size === 14);
  }
}
