// A foundation lies where a long column will reach.
// Caught by: fit overlap
// Finding: column0 and home3

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  layout() {
    const layout = super.layout();
    layout.piles.home3 = { x: 0, y: 3 };
    return layout;
  }
}
