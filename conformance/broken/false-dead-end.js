// hasMoves() looks only at top cards.
// Caught by: check dead-end
// Finding: hasMoves() reports a false dead end

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  hasMoves() {
    return this.isWon() || this.columns.some((pile) => this.autoTarget(pile, pile.size - 1));
  }
}
