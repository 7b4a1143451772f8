// The date cuts the deck.
// Caught by: check same-deal
// Finding: The same seed gives another deal

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  shuffledDeck() {
    const deck = super.shuffledDeck();
    return [...deck.splice(Math.floor(Date.now() / 864e5) % 52), ...deck];
  }
}
