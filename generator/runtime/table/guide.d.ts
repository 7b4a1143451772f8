// What the table asks of whoever knows the game's rules and the player's language.

import type { Card } from '../../cards.js';
import type { Pile } from '../../engine.js';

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
  fits(card: Card, top: Card): boolean;
  /** Each of these gives a sentence, or nothing if there is no objection. */
  phrases: {
    needs(card: Card): string;
    refusedDrop(from: Pile, idx: number, to: Pile): string;
    refusedTap(pile: Pile, idx: number): string;
    /** The table sets this. */
    columnNumber?(pile: Pile): number;
  };
}
