import type { Solver } from '../../solver/solver.js';

/** How the quick player judges the moves of one position, which it plays on. It sees no face-down card. */
export interface Scorer {
  /** How many settled cards may be moved in a row, which could otherwise go on for ever. */
  mostShifts: number;
  /** If not, a card that nothing can need goes home before any move is scored. */
  scoresSafeMoves: boolean;
  /** Whether a playout has got as far as this scorer can judge. */
  isDone: boolean;
  /** 0 once it is done, and otherwise more the further away that is. */
  workLeft: number;
  /** Called when the position has been set. */
  begin(): void;
  beforeMove?(card: number): void;
  score(card: number, onto: number): number;
  /** Whether moving a settled card would allow anything new. */
  isWorthShifting(card: number, onto: number, lastShifted: number): boolean;
  /** Asked once every card is face up. */
  canBeFinished(solver: Solver): boolean;
}
