// Collect says it moved when it did not.
// Caught by: check collect
// Finding: Collect never ends

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  autoCollectStep() {
    super.autoCollectStep();
    return true;
  }
}
