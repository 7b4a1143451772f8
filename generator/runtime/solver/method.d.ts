import type { Move } from '../rules/moves.js';
import type { Verdict } from './solver.js';

/** One way of searching, which `advance` takes one position further. */
export interface Method {
  verdict: Verdict;
  /** The win, if the verdict is won. */
  line: Move[];
  /** The size of its tables. */
  bytes: number;
  /** Whether it can go no further, though it has no verdict. */
  hasGivenUp: boolean;
  advance(): void;
}
