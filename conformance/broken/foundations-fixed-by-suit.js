// Each Ace has a foundation of its own.
// Caught by: check play
// Finding: A legal move is refused: allows A

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  fitsHome(card, home) {
    return super.fitsHome(card, home) && this.homes['SHDC'.indexOf(card.suit)] === home;
  }
}
