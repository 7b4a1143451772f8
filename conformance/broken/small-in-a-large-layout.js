// The layout is about twice as large as its piles need.
// Caught by: fit size
// Finding: warning: The layout uses under half

import { Golf } from '../valid/golf.js';

export class Broken extends Golf {
  layout(orient) {
    return { ...super.layout(orient), w: 14, h: 7 };
  }
}
