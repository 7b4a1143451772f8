// The deck has lost its last card.
// Caught by: check cards
// Finding: 51 cards: missing

import { Golf } from '../valid/golf.js';

export class Broken extends Golf {
  registerCards(cards) {
    super.registerCards(cards.slice(0, -1));
  }

  place(card, pile, faceUp) {
    if (this.cardById.has(card.id)) super.place(card, pile, faceUp);
  }
}
