// The numbers that guide the best-first search. They affect its speed, never its verdict.
// Most were tuned by the method of bench/tune.mjs. Those of a stock or a reserve were estimated.

/** Where blocks move, and cards go home one at a time. */
const BLOCKS = {
  // What a card adds to a position's distance from a win, for each fact that holds of it.
  inColumn: 5,
  faceDown: 21,
  onNonParent: 4,
  onLowerRank: 2,
  aboveLowerRank: 0.5,
  aboveLowerOfSuit: 1,
  aboveNextHome: 0.5,
  aboveOwnParent: 0.5,
  atBottom: 3,
  nonKingAtBottom: 5,
  inStack: 14,
  inCell: 10.5,
  // What a step adds for each card that it deals, and for turning the waste over.
  deal: 1,
  pass: 10,
  // What penalties.js adds to a step.
  idle: 18,
  repeated: 3,
  blamed: 10,
  /** A dive is given up after this many positions that get no nearer to a win. */
  patience: 8,
};

/** @typedef {typeof BLOCKS} Costs */

/** Where runs are built. @type {Costs} */
const RUNS = {
  ...BLOCKS,
  inColumn: 1,
  faceDown: 10,
  onNonParent: 12.5,
  aboveLowerRank: 0,
  aboveLowerOfSuit: 0,
  aboveNextHome: 0,
  aboveOwnParent: 3,
  inCell: 13,
  idle: 42,
  repeated: 1.5,
  patience: 7,
};

/** Where only single cards or sequences move, as in FreeCell. @type {Costs} */
const CARDS = {
  ...BLOCKS,
  inColumn: 2.5,
  faceDown: 12,
  onNonParent: 1,
  onLowerRank: 0,
  aboveLowerRank: 5,
  aboveNextHome: 1.5,
  aboveOwnParent: 2,
  nonKingAtBottom: 6.5,
  inStack: 9,
  inCell: 7.5,
  idle: 6,
  repeated: 1,
  patience: 9,
};

/** @param {import('../../rules/rules.js').Rules} rules */
export const costsFor = ({ goal, values }) =>
  goal.takesSingleCards ? (values.move ? CARDS : BLOCKS) : RUNS;
