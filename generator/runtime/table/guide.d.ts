// What the table needs from the session, which knows the game's rules and the player's language.

import type { Card } from '../../cards.js';
import type { Pile, Snapshot } from '../../engine.js';

export type PileMove = { from: Pile; idx: number; to: Pile };

export interface Words {
  say(key: string, values?: Record<string, string | number>): string;
  sentences(parts: (string | false)[]): string;
  cardName(card: Card): string;
  spokenCard(card: Card): string;
}

export interface Guide {
  words: Words;
  /** The last hint, until the next move. */
  hint: { move: PileMove | null; verdict: string } | null;
  /** Whether the rules let `card` lie on `top` in a column. */
  fits(card: Card, top: Card): boolean;
  /** Tells the guide how the player sees the columns numbered, which the left-hand setting changes. */
  countColumnsBy?(numberOf: (pile: Pile) => number): void;
  /** Sentences on what the last move has brought about under these rules. */
  newsSince?(before: Snapshot): string[];
  /** Why a card cannot move, as a sentence. The last two are empty if it can. */
  phrases: {
    needs(card: Card): string;
    refusedDrop(from: Pile, idx: number, to: Pile): string;
    refusedTap(pile: Pile, idx: number): string;
  };
}
