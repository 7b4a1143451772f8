// A tap looks only at the rank.
// Caught by: check taps
// Finding: A tap makes an illegal move

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  autoTarget(pile, idx) {
    const isHigher = ({ top }) => top?.rank === pile.cards[idx].rank + 1;
    return super.autoTarget(pile, idx) ?? this.columns.find((to) => to !== pile && isHigher(to));
  }
}
