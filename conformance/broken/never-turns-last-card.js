// The last face-down card of a column stays down.
// Caught by: check play
// Finding: The board differs

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  turnUp(pile) {
    if (pile.size > 1) super.turnUp(pile);
  }
}
