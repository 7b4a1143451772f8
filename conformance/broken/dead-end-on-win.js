// hasMoves() forgets the winning move.
// Caught by: check progress
// Finding: hasMoves() is false on the winning move

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  hasMoves() {
    return this.columns.some((column) => !column.empty);
  }
}
