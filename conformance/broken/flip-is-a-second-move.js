// Turning a card is a commit of its own.
// Caught by: check one-commit
// Finding: One move makes several commits

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  afterMove(_from, to) {
    if (to.kind === 'foundation') this.score += 10;
  }

  drop(from, idx, to) {
    super.drop(from, idx, to);
    if (from.top?.faceUp === false) this.commit(() => this.turnUp(from));
  }
}
