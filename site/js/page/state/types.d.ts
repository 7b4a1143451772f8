// What the page's state is given, and what it tells.

import type { Parts } from '../../../../generator/runtime/session/session-types.js';
import type { Game } from '../../engine.js';
import type { Attempt, Kind } from '../record/types.js';

/** Only our own modules have `parts`, and with them a solver. */
export type GameClass = typeof Game & { parts?: Parts };

/** The state has no clock, timer or chance of its own, so that a test can run it in Node. */
export interface World {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds from a clock that is never set. */
  ticks(): number;
  /** The player's date. */
  today(): string;
  random(): number;
  /** Returns a function that cancels it. */
  later(task: () => void, milliseconds: number): () => void;
}

/** The `deal` and `moves` of an address, as they were typed. */
export interface Request {
  deal: string | null;
  moves: string | null;
}

/** A game that is ready to be played, with the attempt that it is. */
export interface Opened {
  game: Game;
  attempt: Attempt;
}

/** A game that no move has been made in. */
export interface Dealt {
  game: Game;
  kind: Kind;
}

/** What one table has in play, as JSON. With it, a reload or a new frame goes on from there. */
export interface Seat {
  address: Request;
  attempt: unknown[];
  /** The attempt that Undo would bring back. */
  left?: unknown[];
  /** Whether the storage has both as well. */
  isSaved: boolean;
  /** Those of the game's options that are not the usual ones. Absent if it offers none. */
  options?: string;
}

/** Something to tell the player, by the keys of its texts. */
export interface News {
  key: string;
  values?: Record<string, string | number>;
  offer?: { key: string; accept: () => unknown };
  /** Whether it stays until it is dismissed. */
  isStanding?: boolean;
}

export type StateEvent =
  /** Another game is in play. */
  | { type: 'game' }
  /** The game in play has changed. `hasMoved` is false where a card was only selected. */
  | { type: 'change'; hasMoved: boolean }
  | { type: 'win' }
  /** Collect has no card to send home. */
  | { type: 'collected'; isFirst: boolean }
  /** The seat has changed, and so may the address have. */
  | { type: 'seat' };

/** How the search for a day's deal ended. It is null if that day has none. */
export type DailyOutcome = Dealt | null | 'outOfTime';
