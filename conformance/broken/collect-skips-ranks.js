// Collect sends home any top card of a started suit.
// Caught by: check collect
// Finding: Collect makes an illegal move

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  autoCollectStep() {
    for (const from of this.columns) {
      const to = this.homes.find(({ top }) => top && top.suit === from.top?.suit);
      if (!to) continue;
      this.drop(from, from.size - 1, to);
      return true;
    }
    return super.autoCollectStep();
  }
}
