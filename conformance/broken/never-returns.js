// hasMoves() searches for ever once a column is empty.
// Caught by: check runs
// Finding: hasMoves() did not return

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  hasMoves() {
    while (this.columns.some((column) => column.empty)) this.isWon();
    return true;
  }
}
