// A card comes back from a foundation.
// Caught by: check rule-cases

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  canPick(pile, idx) {
    return super.canPick(pile, idx) || (idx >= 0 && idx === pile.size - 1);
  }
}
