export type Suit = 'S' | 'H' | 'D' | 'C';

export interface Card {
  /** Suit, rank and deck, such as `H13_0`. */
  id: string;
  suit: Suit;
  /** From 1, the Ace, to 13. */
  rank: number;
  faceUp: boolean;
}

export const SUITS: Suit[];
/** By rank: A, 2 to 10, J, Q, K. */
export const RANK_LABEL: string[];
export const SUIT_SYMBOL: Record<Suit, string>;
export function isRed(suit: Suit): boolean;
export function cardName(card: Card): string;
/** Face down, deck by deck and suit by suit. */
export function makeDeck(decks?: number, suits?: Suit[]): Card[];
