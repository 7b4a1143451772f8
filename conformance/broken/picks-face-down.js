// A face-down card can be picked.
// Caught by: check stale-gestures
// Finding: canPick() accepts a face-down card

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  canPick(pile, idx) {
    return pile.kind === 'tableau' && idx < pile.size;
  }
}
