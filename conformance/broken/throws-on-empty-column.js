// Emptying a column throws.
// Caught by: check runs
// Finding: drop() throws: no exception, TypeError: Cannot read properties of null

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  turnUp(pile) {
    if (!pile.top.faceUp) super.turnUp(pile);
  }
}
