// The declared height leaves out half a foundation, and wide stages show it.
// Caught by: fit inside
// Finding: A card or pile is outside the stage

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  layout() {
    return { ...super.layout(), h: 3.4 };
  }
}
