// The uncovered card turns after the commit.
// Caught by: check one-commit
// Finding: The game changes after the commit

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  afterMove(_from, to) {
    if (to.kind === 'foundation') this.score += 10;
  }

  drop(from, idx, to) {
    super.drop(from, idx, to);
    this.turnUp(from);
  }
}
