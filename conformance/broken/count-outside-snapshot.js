// A badge counts turned cards in a field that undo does not know.
// Caught by: check undo
// Finding: Undo does not restore the position

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  turned = 0;

  turnUp(pile) {
    if (pile.top?.faceUp === false) this.turned++;
    super.turnUp(pile);
  }

  badge(pile) {
    return pile === this.homes[0] ? String(this.turned) : '';
  }
}
