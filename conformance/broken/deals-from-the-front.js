// The deck is dealt from its other end.
// Caught by: check deal-numbers
// Finding: The number gives another deal

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  shuffledDeck() {
    return super.shuffledDeck().reverse();
  }
}
