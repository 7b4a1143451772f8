// Yukon's own rules, for the benchmarks.

import { Foundations } from '../generator/runtime/rules/goals/foundations.js';
import { Columns } from '../generator/runtime/rules/piles/columns.js';
import { Rules } from '../generator/runtime/rules/rules.js';

export const YUKON = new Rules(
  {
    faceDown: [0, 1, 2, 3, 4, 5, 6],
    faceUp: [1, 5, 5, 5, 5, 5, 5],
    build: 'alternate-colour',
    direction: 'down',
    empty: 'king',
    takeBack: false,
    foundationPoints: 10,
    revealPoints: 5,
  },
  [Columns, Foundations],
);
