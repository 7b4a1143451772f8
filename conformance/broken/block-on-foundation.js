// A card goes home with whatever lies on it.
// Caught by: check rule-cases
// Finding: A foundation takes one top card, never a block

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  canDrop(from, idx, to) {
    if (to.kind !== 'foundation') return super.canDrop(from, idx, to);
    return this.canPick(from, idx) && this.fitsHome(from.cards[idx], to);
  }
}
