// The host's Klondike, but won when one foundation is full.
// Caught by: check ending
// Finding: won while cards are still in play

import { Klondike } from './klondike.js';

export class Broken extends Klondike {
  isWon() {
    return this.piles.some(({ kind, size }) => kind === 'foundation' && size === 13);
  }
}
