// The host's FreeCell, with its four cells in one place.
// Caught by: check layout
// Finding: A pile hides another

import { FreeCell } from './freecell.js';

export class Broken extends FreeCell {
  layout(orient) {
    const layout = super.layout(orient);
    const [first, ...others] = this.piles.filter(({ kind }) => kind === 'cell');
    for (const { id } of others) layout.piles[id] = layout.piles[first.id];
    return layout;
  }
}
