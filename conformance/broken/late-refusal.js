// Once forty cards are home, a Jack no longer follows them.
// Caught by: check play
// Finding: A legal move is refused: allows J

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  fitsHome(card, home) {
    const count = this.homes.reduce((sum, pile) => sum + pile.size, 0);
    return super.fitsHome(card, home) && !(count >= 40 && card.rank === 11);
  }
}
