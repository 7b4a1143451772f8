// A Five that goes home pushes the Ace off its foundation.
// Caught by: check cards
// Finding: A card is in no pile

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  afterMove(from, to) {
    super.afterMove(from, to);
    if (to.kind === 'foundation' && to.size === 5) to.cards.shift();
  }
}
