// The last column shows one card too many.
// Caught by: check deal-shape
// Finding: The deal has another shape

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  init() {
    super.init();
    this.columns[6].cards[5].faceUp = true;
  }
}
