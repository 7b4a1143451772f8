// hasMoves() forgets the winning move.
// Caught by: check progress

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  hasMoves() {
    return this.columns.some((column) => !column.empty);
  }
}
