// A helper has a name that 1.0.6 takes.
// Caught by: check later-host
// Finding: The name legalMoves belongs to the base class

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  legalMoves() {
    return this.columns.filter((pile) => this.autoTarget(pile, pile.size - 1)).length;
  }
}
