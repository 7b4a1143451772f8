// A win earns Klondike's time bonus.
// Caught by: check scoring
// Finding: The score differs: 625, 12291

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  winBonus(seconds) {
    return Math.floor(700000 / seconds);
  }
}
