// A move adds points that were never set.
// Caught by: check shown
// Finding: The score is not a number

import { PlainYukon } from '../valid/yukon.js';

export class Broken extends PlainYukon {
  afterMove(from, to) {
    super.afterMove(from, to);
    this.score += this.pointsPerMove;
  }
}
