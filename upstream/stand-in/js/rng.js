// Stand-in host: seeded randomness.

export const MAX_SEED = 2147483647;

/**
 * Tommy Ettinger's public-domain generator.
 * @param {number} seed Taken as unsigned 32 bits.
 * @returns {() => number} Floats in [0, 1).
 */
export function mulberry32(seed) {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * Fisher–Yates, in place.
 * @template T
 * @param {T[]} array
 * @param {() => number} rng
 */
export function shuffle(array, rng) {
  for (let i = array.length - 1; i > 0; i--) {
    const j = Math.floor(rng() * (i + 1));
    [array[i], array[j]] = [array[j], array[i]];
  }
  return array;
}

export function randomSeed() {
  return 1 + Math.floor(Math.random() * MAX_SEED);
}

/**
 * Microsoft FreeCell's dealing order, as numbers 0 to 51. The contract gives only the name.
 * @param {number} deal
 */
export function msFreeCellDeal(deal) {
  const left = Array.from({ length: 52 }, (_, card) => card);
  const dealt = [];
  for (let state = deal; left.length > 0; left.pop()) {
    state = (Math.imul(state, 214013) + 2531011) & MAX_SEED;
    const at = (state >> 16) % left.length;
    dealt.push(left[at]);
    left[at] = left[left.length - 1];
  }
  return dealt;
}
