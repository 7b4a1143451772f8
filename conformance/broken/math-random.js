// The shuffle ignores the seed.
// Caught by: check same-deal
// Finding: Dealing uses Math.random

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  shuffledDeck() {
    this.rng = Math.random;
    return super.shuffledDeck();
  }
}
