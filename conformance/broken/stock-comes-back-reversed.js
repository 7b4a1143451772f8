// The host's Klondike, but the waste goes back to the stock without being turned over.
// Caught by: check stock
// Finding: reverse order

import { Klondike } from './klondike.js';

export class Broken extends Klondike {
  commit(change, action) {
    const stock = this.pile('stock');
    super.commit(() => {
      const wasEmpty = stock.empty;
      change();
      if (wasEmpty) stock.cards.reverse();
    }, action);
  }
}
