// What adviser.js and review.js give and take.

import type { Move } from '../rules/moves.js';
import type { Board } from '../rules/types.js';
import type { Verdict } from '../solver/solver.js';
import type { Reason } from './fair/hint.js';

export interface Advice {
  verdict: Verdict;
  /** The next move of a win, or a guess if the verdict is unknown. */
  move: Move | null;
  /** How many moves ago a win was last known, or 0. */
  undo: number;
  startVerdict: Verdict;
}

/** A position that the game has been in. */
export type Moment = { board: Board; key: string };
/** A solved position. `line` is a win, or null for a proven loss. */
export type Finding = { board: Board; line: Move[] | null };

export type Judgement =
  | { cause: 'mistake'; better: Move; reason: Reason }
  /** `lucky` would have kept the win, though nothing in sight favoured it. */
  | { cause: 'luck' | 'unknown'; better: null; lucky: Move };

export interface WonGame {
  /** The indices of the moves that could well have lost, for all that the player saw. */
  guesses: number[];
  /** A win in fewer moves. */
  shorter: Move[] | null;
}

/** Why some cards can never move: which cards lie on those that they need, and which are home. */
export interface WhyLost {
  lying: { card: number; on: number[]; needer: number }[];
  home: number[];
  stuck: number[];
}

/** A position's index is the number of moves made. Any between the two indices are undecided. */
export interface Review {
  /** It is −1 if no position is known to be winnable. */
  lastWinnable: number;
  /** It is one past the last position if none is known to be lost. */
  firstLost: number;
  /** A winning line from the last winnable position. */
  win: Move[];
  /** The judgement of the losing move. It is null unless that one move has been found. */
  judgement: Judgement | null;
  /** Why the position at `firstLost` is lost, if that is short and spoils no win. */
  why: WhyLost | null;
}
