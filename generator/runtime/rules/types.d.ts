// The data that the rules take and give.

/** A rules file's values, by the names of their fields in Python. */
export interface RuleValues {
  /** How many cards each column is dealt face down, and face up. */
  faceDown: number[];
  faceUp: number[];
  build: 'alternate-colour' | 'same-suit' | 'other-suit' | 'any-suit';
  direction: 'down' | 'up-or-down';
  /** What may enter an empty column. */
  empty: 'king' | 'any' | 'none';
  /** Whether a card may leave a foundation. */
  takeBack: boolean;
  foundationPoints: number;
  revealPoints: number;

  // These are left out where they have Yukon's value.
  move?: 'sequence' | 'card';
  decks?: number;
  wrap?: boolean;
  cells?: number;
  cellsDealt?: boolean;
  cellsRefill?: boolean;
  reserve?: number;
  stock?: 'columns' | 'waste';
  draw?: number;
  passes?: number | 'unlimited';
  goal?: 'runs' | 'runs-in-place';
}

/** A position as plain data. Cards in no pile are home, and piles are listed bottom card first. */
export interface Board {
  columns: number[][];
  /** How many cards at the bottom of each column are hidden. */
  faceDown: number[];
  /** The side piles, by name. All the cells' cards are in one list. */
  piles?: Record<string, number[]>;
  /** Which pass through the stock this is, counted from 1. */
  pass?: number;
}

/** A pile beside the columns and foundations. */
export interface SidePile {
  /** Its key in a board's `piles`, and part of the keys of its texts. */
  name: string;
  place: number;
  /** How many cards a new deal gives it. */
  dealt?: number;
  /** Whether its cards cover each other, and whether the covered ones lie face down. */
  isStack?: boolean;
  hidesCovered?: boolean;
  /** A stock is all face down, and its top card is the next one of the deck. */
  isStock?: boolean;
  /** The key of the text that says why it refuses a card. */
  refusal?: string;
}

/** The cards that a part's side piles can still give, for the solver's relaxation. */
export interface Supply {
  /** If one card covers another, it comes later in this list. */
  cards: number[];
  /** Whether a card can be played only after every drawn card that is later in the list. */
  isInOrder?: boolean;
  /** How many of the last cards have yet to be drawn, and how many a deal draws. */
  undrawn?: number;
  draw?: number;
  /** How many more times they can all be drawn again, in the same order. */
  passesLeft?: number;
  /** Whether they come to lie on the columns without being played. */
  isDealtOnColumns?: boolean;
}

/** What a part guarantees. An optimisation that needs a guarantee is off unless all parts give it. */
export interface Declarations {
  /** Sending a card home early spoils none of the part's moves, unless its `keeps` says so. */
  sparesCards?: boolean;
  /** Its side piles take no card, and `supply` lists all that they give. */
  onlyGives?: boolean;
  /** A deal from the stock changes none of its moves, except those of the card that is shown. */
  ignoresDeals?: boolean;
  /** It has `room` for any top card, and offers all its cards at all times, as free cells do. */
  parks?: boolean;
  /** Parking a column's top card sets nothing off in it, and changes only moves in that column. */
  ignoresParking?: boolean;
  /** It cannot tell one column from another, so `namedColumns` need not be asked. */
  ignoresColumnOrder?: boolean;
  /** No move has side effects in it, so `afterMove` need not be called. */
  isPassive?: boolean;
  /** It is as in Yukon, apart from what fits on what and whether cards come back from home. */
  isLikeYukon?: boolean;
  /** The twins search's proof, in docs/solver-proof.md, covers it. */
  hasTwins?: boolean;
}
