// Asking for a hint changes the score.
// Caught by: check queries
// Finding: hint() changes the game

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  hint() {
    this.score -= 1;
    return null;
  }
}
