// A foundation takes the next rank of any suit.
// Caught by: check rule-cases
// Finding: A foundation builds up by one, in its suit

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  fitsHome(card, home) {
    return card.rank === home.size + 1;
  }
}
