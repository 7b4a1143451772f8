// Emptying a column throws.
// Caught by: check runs

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  turnUp(pile) {
    if (!pile.top.faceUp) super.turnUp(pile);
  }
}
