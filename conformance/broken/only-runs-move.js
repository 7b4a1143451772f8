// Only a run in order moves, as in Klondike.
// Caught by: check play
// Finding: A legal move is refused

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  canPick(pile, idx) {
    const block = pile.cards.slice(idx);
    return super.canPick(pile, idx) && block.slice(1).every((card, i) => this.fits(card, block[i]));
  }
}
