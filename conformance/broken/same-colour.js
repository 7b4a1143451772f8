// Only the suit has to differ, not the colour.
// Caught by: check rule-cases
// Finding: Alternate colours

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  fits(card, top) {
    return card.rank + 1 === top.rank && card.suit !== top.suit;
  }
}
