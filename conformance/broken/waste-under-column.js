// The waste lies where a column will reach.
// Caught by: fit overlap
// Finding: t0 and waste

import { FortyThieves } from '../valid/forty-thieves.js';

export class Broken extends FortyThieves {
  layout() {
    const layout = super.layout();
    layout.piles.waste = { x: 0, y: 3.5 };
    return layout;
  }
}
