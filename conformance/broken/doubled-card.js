// The deck has a second Queen of hearts, in place of the King.
// Caught by: check cards
// Finding: missing KH; too many of QH

import { Golf } from '../valid/golf.js';

export class Broken extends Golf {
  registerCards(cards) {
    cards.find(({ id }) => id === 'H13_0').rank = 12;
    super.registerCards(cards);
  }
}
