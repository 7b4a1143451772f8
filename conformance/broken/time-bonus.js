// A win earns Klondike's time bonus.
// Caught by: check scoring

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  winBonus(seconds) {
    return Math.floor(700000 / seconds);
  }
}
