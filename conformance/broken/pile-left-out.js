// The landscape layout forgets a foundation.
// Caught by: check layout
// Finding: The landscape layout leaves a pile out

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  layout(orient) {
    const layout = super.layout();
    if (orient === 'landscape') delete layout.piles.home3;
    return layout;
  }
}
