// No points are given while a save replays.
// Caught by: check saves
// Finding: A save does not replay

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  afterMove(from, to) {
    if (this.replaying) this.turnUp(from);
    else super.afterMove(from, to);
  }
}
