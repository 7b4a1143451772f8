// A tap is swallowed, although a drag works.
// Caught by: fit gestures
// Finding: A tap does not make the same move

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  tap(pile, idx) {
    return this.canPick(pile, idx);
  }
}
