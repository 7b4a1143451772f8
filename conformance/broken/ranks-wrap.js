// A King goes on an Ace.
// Caught by: check rule-cases
// Finding: Ranks never wrap

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  fits(card, top) {
    return super.fits(card, top.rank === 1 ? { ...top, rank: 14 } : top);
  }
}
