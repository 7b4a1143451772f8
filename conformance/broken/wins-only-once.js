// Restart does not reset a flag that is kept outside the snapshot.
// Caught by: check ending
// Finding: After Restart, the same moves do not win

import { Scorpion } from '../valid/scorpion.js';

export class Broken extends Scorpion {
  init() {
    super.init();
    this.on('win', () => {
      this.hasWon = true;
    });
  }

  isWon() {
    return this.won || (!this.hasWon && super.isWon());
  }
}
