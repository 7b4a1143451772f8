// What a player's record holds. docs/record.md describes how it is stored.

import type { Kind as DealKind } from '../../../../generator/runtime/session/session-types.js';
import type { Options, Snapshot } from '../../engine.js';

export type Kind = DealKind | 'practice';

/** A version vector: for each tab that has changed an attempt, how many changes it made. */
export type Version = Record<string, number>;

/** One play of one deal. It is never changed in place, but replaced by a later version. */
export interface Attempt {
  id: string;
  deal: number;
  /** Empty until the first move. An attempt enters the record only then. */
  version: Version;
  kind: Kind;
  /** When it last changed. For a win, when it was won; once deleted, when it was begun. */
  at: number;
  /** It is won as soon as the finish that plays itself is certain. */
  outcome: 'open' | 'won' | 'deleted';
  /** Playing time, in milliseconds. */
  elapsed: number;
  /** The moves that lead to its position or, once it is won, to the win. */
  moves: number;
  /** One of HELP. */
  help: number;
  /** After Restart or Play from here, the id of the first attempt. Together they count as one game. */
  origin: string;
  /** Of a daily deal, as in 2026-12-31. */
  date: string;
  /** When its first move was made. */
  begun: number;
  /** The name of the <yukon-game> that it was last played at, if any. */
  table: string;
  /** Null in a result, which is all that remains of a deleted attempt or an older win. */
  progress: Progress | null;
}

/** What it takes to put an attempt back on the table. */
export interface Progress {
  seed: number;
  options: Options;
  /** The moves made and then those undone, as `formatActions` writes them. */
  trail: string;
  /** How many of the trail's moves are made. */
  made: number;
  /** The host's own count of moves, which no undo lowers. */
  hostMoves: number;
  /** A hash of where the cards lie, which shows whether a replay has reached the same position. */
  position: string;
  /** A hash of the rules that it was played under. */
  rules: string;
  /** What the moves before a restart took. A redo of them puts it back on the clock. */
  redoTime: number;
  /** The position itself, and earlier ones for Undo, where the trail may not lead there. */
  snap?: Snapshot;
  undo?: Snapshot[];
}

/**
 * Anything else that the record holds, under a key whose first word says what it is. Of two facts
 * with one key, the higher rank stands.
 */
export type Fact = [key: string, rank: number, value?: unknown];

/** A record, or the share of one that is stored under one key. */
export interface Part {
  attempts: Attempt[];
  facts: Fact[];
}

export interface Figures {
  played: number;
  wins: number;
  unaidedWins: number;
  /** These two are 0 until a win sets them. */
  bestTime: number;
  fewestMoves: number;
  streak: number;
  bestStreak: number;
}

/** The statistics that an earlier release counted under one set of rules. */
export interface Totals {
  kinds: Partial<Record<Kind, Figures>>;
  /** The attempts that are known to be in those figures, the latest first. */
  counted: [id: string, kind: Kind, isWon: boolean][];
}

/** Somewhere to keep texts: localStorage, or the storage of the article around the page. */
export interface TextStorage {
  keys(): string[];
  get(key: string): string | null;
  /** Null removes it. Returns false if the storage is blocked or full. */
  set(key: string, text: string | null): boolean;
  /** Hears of the keys that another tab or table changes. */
  onChange(listener: (key: string) => void): void;
}
