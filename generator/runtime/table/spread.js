// How far apart a column's cards lie. The host's renderer leaves most of a tall screen empty, so
// we spread the face-up cards into that space. A step is the distance from one card to the next.

/** No step is longer than a comfortable target for a finger, or than this share of a card. */
const LONGEST_STEP = { px: 44, share: 0.7 };

/**
 * Each card's distance from the top of its column: as the host draws it, and once it is spread.
 * @param {{faceUp: boolean}[]} cards
 * @param {ReturnType<typeof import('../host/renderer.js').measure>} measurements
 * @param {{onTable: number, abovePiles: number}} spaces How far down the last card may start and
 *   still be on the table, and how far without covering another pile.
 */
export function columnOffsets(cards, { card, steps }, { onTable, abovePiles }) {
  const covered = cards.slice(0, -1);
  /** @param {number} faceUpStep */
  const offsetsWith = (faceUpStep, scale = 1) => {
    let offset = 0;
    const rest = covered.map(({ faceUp }) => {
      offset += (faceUp ? faceUpStep : steps.faceDown) * scale;
      return Math.round(offset);
    });
    return [0, ...rest];
  };
  const upCount = covered.filter(({ faceUp }) => faceUp).length;
  const downLength = (covered.length - upCount) * steps.faceDown;
  const hostLength = downLength + upCount * steps.faceUp;
  const host = offsetsWith(steps.faceUp, hostLength > onTable ? onTable / (hostLength || 1) : 1);
  const fitting = (abovePiles - downLength) / upCount;
  const step = Math.min(LONGEST_STEP.px, LONGEST_STEP.share * card.height, fitting);
  return { host, spread: step > steps.faceUp ? offsetsWith(step) : host };
}
