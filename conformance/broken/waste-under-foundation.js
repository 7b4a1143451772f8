// The waste lies under the first foundation.
// Caught by: check layout
// Finding: waste and f0

import { FortyThieves } from '../valid/forty-thieves.js';

export class Broken extends FortyThieves {
  layout() {
    const layout = super.layout();
    layout.piles.waste = layout.piles.f0;
    return layout;
  }
}
