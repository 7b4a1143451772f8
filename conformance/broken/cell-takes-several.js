// The host's FreeCell, but a cell that is full takes another card.
// Caught by: check piles
// Finding: A cell takes several cards

import { FreeCell } from './freecell.js';

export class Broken extends FreeCell {
  canDrop(from, idx, to) {
    return (to.kind === 'cell' && from.kind === 'tableau') || super.canDrop(from, idx, to);
  }
}
