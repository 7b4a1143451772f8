// The time bonus forgets that a game can take no time.
// Caught by: check ending
// Finding: winBonus() gives no number

import { Scorpion } from '../valid/scorpion.js';

export class Broken extends Scorpion {
  winBonus(seconds) {
    return Math.floor(700000 / seconds);
  }
}
