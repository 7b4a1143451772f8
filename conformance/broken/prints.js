// A debugging line was left in.
// Caught by: check runs
// Finding: The module prints to standard output

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  afterMove(from, to) {
    console.log('moved to', to.id);
    super.afterMove(from, to);
  }
}
