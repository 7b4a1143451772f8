// What the relaxation finds could come to be true of a card, as bits.

/** It tops a column, so that another can land on it. */
export const OPEN = 1;
export const HAS_OPEN_PARENT = 2;
/** It has left the spot where it lies now. */
export const LEFT = 4;
export const AT_HOME = 8;
/** It lies in sequence on a King. */
export const IN_SEQUENCE = 16;
/** It is in sequence, and that sequence goes on to an Ace. */
export const IN_RUN = 32;
/** It has been granted an empty column, and has nowhere else to go yet. */
export const HOLDS_COLUMN = 64;
