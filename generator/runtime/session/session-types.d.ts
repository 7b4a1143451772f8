// The shapes that session.js gives and takes.

import type { Game, Meta, Options, Hint as Pointer } from '../../engine.js';
import type { Sought } from '../advice/dealing.js';
import type { Solver, Verdict } from '../solver/solver.js';
import type { Session } from './session.js';
import type { PileMove } from './snapshots.js';
import type { Words } from './words.js';
import type { WorkerClient } from './worker-client.js';

export type Kind = 'winnable' | 'random' | 'numbered' | 'daily' | Sought;

export interface Choices {
  /** The kind of the next deal. */
  kind: string;
  fairHints: boolean;
  plainFaces?: boolean;
}

/** What all the games of one module share. */
export interface Parts {
  solver: Solver;
  words: Words;
  worker: WorkerClient;
  /** Deal numbers that were graded in advance. Only the presets have them. */
  gradedDeals: Partial<Record<Sought, number[]>>;
  /** Stands for these rules in a review's link. It is empty for Yukon's. */
  rulesMark: string;
  Session: typeof Session;
}

export interface Hint {
  move: PileMove | null;
  /** What to mark, if that is not a whole move. */
  pointer?: Pointer;
  text: string;
  /** How many moves ago a win was last known, or 0. */
  undo: number;
  verdict: Verdict;
  /** Whether the hint is still being worked out. */
  isThinking?: boolean;
}

export type SessionGame = Game & { session: Session };

export interface GameClass {
  meta: Meta;
  parts: Parts;
  new (seed: number, options?: Options): SessionGame;
}
