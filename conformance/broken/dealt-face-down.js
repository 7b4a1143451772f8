// The stock deals on the columns face down.
// Caught by: check piles
// Finding: top card of a column stays face down

import { Scorpion } from '../valid/scorpion.js';

export class Broken extends Scorpion {
  moveTop(from, to) {
    return super.moveTop(from, to);
  }
}
