// The session of a game with cells, a stock, runs or two decks.

import { Session } from '../session.js';
import { WiderPhrases } from './phrases.js';
import * as piles from './piles.js';

export class WiderSession extends Session {
  piles = piles;
  phrases = new WiderPhrases(this.game, this.rules, this.words);
}
