// The host's Klondike, but it throws on a deal when it draws three.
// Caught by: check runs
// Finding: tap() throws

import { Klondike } from './klondike.js';

export class Broken extends Klondike {
  dealAction() {
    if (this.options.draw3) this.stock.cards.at(-30).faceUp = true;
    super.dealAction();
  }
}
