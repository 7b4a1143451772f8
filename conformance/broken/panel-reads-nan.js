// A panel is given a count that is no number, once it is on the table.
// Caught by: fit text
// Finding: reads "NaN"

import { Golf } from '../valid/golf.js';

export class Broken extends Golf {
  layout(orient) {
    return { ...super.layout(orient), extras: [{ id: 'left', x: 3, y: 0, w: 2 }] };
  }

  decorateExtra(_id, panel) {
    panel.textContent = `${35 - this.cleared} to go`;
  }
}
