// The winning move throws.
// Caught by: check runs
// Finding: celebrate is not a function

import { Scorpion } from '../valid/scorpion.js';

export class Broken extends Scorpion {
  afterMove(from, to) {
    super.afterMove(from, to);
    if (this.isWon()) this.celebrate();
  }
}
