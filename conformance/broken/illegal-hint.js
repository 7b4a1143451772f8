// The hint is always the same move.
// Caught by: check hints
// Finding: A hint is an illegal move

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  hint() {
    const [to, from] = this.columns;
    return from.empty ? null : { from, idx: from.size - 1, to };
  }
}
