// hasMoves() forgets the stock.
// Caught by: check dead-end
// Finding: taps on the stock

import { FortyThieves } from '../valid/forty-thieves.js';

export class Broken extends FortyThieves {
  hasMoves() {
    return this.isWon() || this.hints().some(({ to }) => to);
  }
}
