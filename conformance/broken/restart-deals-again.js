// Restart swaps two columns.
// Caught by: check undo
// Finding: Restart does not restore the deal

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  restart() {
    const acted = super.restart();
    const snap = this.snapshot();
    this.restore({ ...snap, p: [snap.p[1], snap.p[0], ...snap.p.slice(2)] });
    return acted;
  }
}
