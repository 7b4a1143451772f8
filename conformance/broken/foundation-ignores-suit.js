// A foundation takes the next rank of any suit.
// Caught by: check rule-cases

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  fitsHome(card, home) {
    return card.rank === home.size + 1;
  }
}
