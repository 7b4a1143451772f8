// The host's Klondike, but the waste is not turned face down as it goes back.
// Caught by: check stock
// Finding: Cards lie face up in the stock

import { Klondike } from './klondike.js';

export class Broken extends Klondike {
  commit(change, action) {
    super.commit(() => {
      const shown = this.pile('waste').cards.slice();
      change();
      for (const card of shown) card.faceUp = true;
    }, action);
  }
}
