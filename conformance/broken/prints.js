// A debugging line was left in.
// Caught by: check runs

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  afterMove(from, to) {
    console.log('moved to', to.id);
    super.afterMove(from, to);
  }
}
