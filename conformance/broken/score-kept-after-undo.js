// Undo leaves the score.
// Caught by: check undo
// Finding: Undo does not restore the position: score

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  undo() {
    const { score } = this;
    const acted = super.undo();
    this.score = score;
    return acted;
  }
}
