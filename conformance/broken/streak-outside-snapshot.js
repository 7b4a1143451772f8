// A streak raises the points for a card, but a saved position does not have it.
// Caught by: check same-position
// Finding: another after play

import { Golf } from '../valid/golf.js';

export class Broken extends Golf {
  streak = 0;

  afterMove() {
    this.score += ++this.streak;
  }
}
