// With no options, it deals as the second value of one would.
// Caught by: check options
// Finding: differs from one with its first value

import { Golf } from '../valid/golf.js';

export class Broken extends Golf {
  init() {
    this.options.rows ??= 4;
    super.init();
  }
}
