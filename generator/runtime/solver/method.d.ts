import type { Move } from '../rules/moves.js';
import type { Verdict } from './solver.js';

/** A search algorithm. Each call of `advance` examines one more position. */
export interface Method {
  verdict: Verdict;
  /** The winning moves, if the verdict is won. */
  line: Move[];
  bytes: number;
  /** Its cost so far, in moves played out in full, if one position can cost very many. */
  work?: number;
  /** Whether it can go no further, though it has no verdict. */
  hasGivenUp: boolean;
  advance(): void;
}
