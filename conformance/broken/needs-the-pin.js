// A tap uses a method that 1.0.6 lacks.
// Caught by: check later-host
// Finding: autoTarget() uses this.isReverseOfLast

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  autoTarget(pile, idx) {
    const to = super.autoTarget(pile, idx);
    return to && !this.isReverseOfLast?.(pile, idx, to) ? to : null;
  }
}
