// A foundation takes a card with whatever lies on it.
// Caught by: check piles
// Finding: A foundation takes a block

import { PlainYukon } from '../valid/yukon.js';

export class Broken extends PlainYukon {
  canDrop(from, idx, to) {
    if (to.kind !== 'foundation') return super.canDrop(from, idx, to);
    return this.canPick(from, idx) && this.fitsHome(from.cards[idx], to);
  }
}
