// The stock's badge shows a field that does not exist.
// Caught by: check shown
// Finding: A badge reads "undefined"

import { Golf } from '../valid/golf.js';

export class Broken extends Golf {
  badge(pile) {
    return pile === this.stock ? `${pile.length} left` : '';
  }
}
