import type { Solver } from '../../solver/solver.js';

/** Scores moves for a playout, on the position that it mutates. It sees no face-down card. */
export interface Scorer {
  /** How many settled cards may be moved in a row, which could otherwise go on for ever. */
  mostShifts: number;
  /** If false, a card that nothing can need goes home before any move is scored. */
  scoresSafeMoves: boolean;
  /** Whether a playout has got as far as this scorer can judge. */
  isDone: boolean;
  /** It is 0 once the playout is done, and otherwise grows with the work that remains. */
  workLeft: number;
  /** Called when the position has been set. */
  begin(): void;
  beforeMove?(card: number): void;
  score(card: number, onto: number): number;
  /** Whether moving a settled card would allow anything new. */
  isWorthShifting(card: number, onto: number, lastShifted: number): boolean;
  /** Whether the game counts as won. It is asked once every card is face up. */
  canBeFinished(solver: Solver): boolean;
}
