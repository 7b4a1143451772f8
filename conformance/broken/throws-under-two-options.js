// Each option works alone, but the two together throw.
// Caught by: check runs
// Finding: boot() throws

import { Golf } from '../valid/golf.js';

export class Broken extends Golf {
  init() {
    super.init();
    if (this.options.wrap && this.options.rows === 4) this.columns[0].cards[4].faceUp = true;
  }
}
