// The data that the rules take and give.

/** A rules file's values, by the names of their fields in Python. */
export interface RuleValues {
  /** For each column of the deal. */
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
  /** Through the stock, counted from 1. */
  pass?: number;
}

/** A pile beside the columns and foundations. */
export interface SidePile {
  /** In a board, and in the keys of its texts. */
  name: string;
  place: number;
  /** How many cards a new deal gives it. */
  dealt?: number;
  /** Whether its cards cover each other, and whether the covered ones lie face down. */
  isStack?: boolean;
  hidesCovered?: boolean;
  /** A stock is all face down, and its top card is the next one of the deck. */
  isStock?: boolean;
  /** Why it does not take a card, as the key of a text. */
  refusal?: string;
}

/** The cards that a part's side piles can still give, for the solver's relaxation. */
export interface Supply {
  /** Any that covers another comes after it. */
  cards: number[];
  /** Whether a card can be played only once those after it, up to the last that is drawn, are gone. */
  isInOrder?: boolean;
  /** How many of the last cards have yet to be drawn, and how many a deal draws. */
  undrawn?: number;
  draw?: number;
  /** Whether they come to lie on the columns without being played. */
  isDealtOnColumns?: boolean;
}

/** What a part vouches for. A shortcut that needs one of these is off unless every part declares it. */
export interface Declarations {
  /** A card that is sent home early spoils none of its moves, unless `keeps` says so. */
  sparesCards?: boolean;
  /** Its side piles take no card, and `supply` lists all that they give. */
  onlyGives?: boolean;
  /** A deal changes none of its moves but those of the card that the dealing part then offers. */
  ignoresDeals?: boolean;
  /** It cannot tell one column from another, so `namedColumns` need not be asked. */
  ignoresColumnOrder?: boolean;
  /** No move sets anything off in it, so `afterMove` need not be called. */
  isPassive?: boolean;
  /** It is as in Yukon, apart from what fits on what and whether cards come back from home. */
  isLikeYukon?: boolean;
  /** The twins search's proof, in docs/solver-proof.md, covers it. */
  hasTwins?: boolean;
}
