// A card comes back from a foundation.
// Caught by: check rule-cases
// Finding: A card on a foundation stays there

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  canPick(pile, idx) {
    return super.canPick(pile, idx) || (idx >= 0 && idx === pile.size - 1);
  }
}
