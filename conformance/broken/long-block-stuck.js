// A block of more than forty cards cannot be picked.
// Caught by: check play
// Finding: A legal move is refused

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  canPick(pile, idx) {
    return super.canPick(pile, idx) && pile.size - idx <= 40;
  }
}
