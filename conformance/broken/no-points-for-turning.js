// Turning a card scores nothing.
// Caught by: check scoring
// Finding: The score differs: 5, 0

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  turnUp(pile) {
    if (pile.top) pile.top.faceUp = true;
  }
}
