// The columns are closer than a card is wide.
// Caught by: fit overlap
// Finding: column0 and column1

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  layout() {
    const layout = super.layout();
    for (const { id } of this.columns) layout.piles[id].x *= 0.8;
    return layout;
  }
}
