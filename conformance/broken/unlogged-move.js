// A move is committed with no action.
// Caught by: check saves
// Finding: A move is not logged

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  drop(from, idx, to) {
    this.commit(() => {
      this.moveCards(from, idx, to);
      this.afterMove(from, to);
    });
  }
}
