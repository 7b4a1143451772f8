// A panel lies over the first columns.
// Caught by: fit touch
// Finding: A touch misses its card

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  layout() {
    return { ...super.layout(), extras: [{ id: 'note', x: 0, y: 0, w: 2 }] };
  }

  decorateExtra(_id, panel) {
    Object.assign(panel.style, { height: '80px', zIndex: 500, pointerEvents: 'auto' });
  }
}
