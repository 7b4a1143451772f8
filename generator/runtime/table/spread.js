// How far apart a column's cards lie. The host leaves most of a tall screen empty, so face-up
// cards are spread into that room.

/** A comfortable target for a finger. */
const WIDEST_STEP_PX = 44;
/** As shares of a card's height. All but the last are the host's own figures. */
const STEPS = { faceDown: 0.12, faceUp: 0.3, largeCorner: 0.36, widest: 0.7 };

/** @param {number[]} steps @param {number} scale */
function offsetsFrom(steps, scale) {
  const offsets = [0];
  for (const step of steps) offsets.push(offsets[offsets.length - 1] + step * scale);
  return offsets.map(Math.round);
}

/**
 * Each card's distance from the top of its column: as the host draws it, and once spread.
 * @param {{faceUp: boolean}[]} cards
 * @param {{room: number, freeRoom: number, cardHeight: number, hasLargeCorners: boolean}} space `room` is how far
 *   down the last card may start, and `freeRoom` how far without covering another pile.
 */
export function columnOffsets(cards, { room, freeRoom, cardHeight, hasLargeCorners }) {
  const covered = cards.slice(0, -1);
  const downStep = STEPS.faceDown * cardHeight;
  const hostStep = (hasLargeCorners ? STEPS.largeCorner : STEPS.faceUp) * cardHeight;
  const stepsWith = (/** @type {number} */ upStep) =>
    covered.map((card) => (card.faceUp ? upStep : downStep));

  const upCount = covered.filter((card) => card.faceUp).length;
  const downLength = (covered.length - upCount) * downStep;
  const hostLength = downLength + upCount * hostStep;
  const host = offsetsFrom(stepsWith(hostStep), hostLength > room ? room / (hostLength || 1) : 1);
  const step = Math.min(
    WIDEST_STEP_PX,
    STEPS.widest * cardHeight,
    (freeRoom - downLength) / upCount,
  );
  return { host, spread: step > hostStep ? offsetsFrom(stepsWith(step), 1) : host };
}
