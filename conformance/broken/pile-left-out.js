// The landscape layout forgets a foundation.
// Caught by: check layout

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  layout(orient) {
    const layout = super.layout();
    if (orient === 'landscape') delete layout.piles.home3;
    return layout;
  }
}
