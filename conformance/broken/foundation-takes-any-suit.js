// A foundation takes the next rank in any suit.
// Caught by: check piles
// Finding: warning: A foundation takes another suit

import { FortyThieves } from '../valid/forty-thieves.js';

export class Broken extends FortyThieves {
  canDrop(from, idx, to) {
    const isNext = to.kind === 'foundation' && from.cards[idx]?.rank === to.size + 1;
    return (isNext && this.canPick(from, idx)) || super.canDrop(from, idx, to);
  }
}
