// A rules file's values.

export interface RuleValues {
  /** For each column of the deal. */
  faceDown: number[];
  faceUp: number[];
  build: 'alternate-colour' | 'same-suit' | 'other-suit' | 'any-suit';
  direction: 'down' | 'up-or-down';
  /** What may enter an empty column. */
  empty: 'king' | 'any';
  /** Whether a card may leave a foundation. */
  takeBack: boolean;
  foundationPoints: number;
  revealPoints: number;

  // These are left out where they have Yukon's value.
  decks?: number;
  wrap?: boolean;
  cells?: number;
  cellsDealt?: boolean;
  cellsRefill?: boolean;
  stock?: 'columns' | 'waste';
  draw?: number;
  passes?: number | 'unlimited';
  goal?: 'runs' | 'runs-in-place';
  startPoints?: number;
}

/** A position as plain data. Cards in no pile are home, and piles are listed bottom card first. */
export interface Board {
  columns: number[][];
  /** How many cards at the bottom of each column are hidden. */
  faceDown: number[];
  cells?: number[];
  stock?: number[];
  waste?: number[];
  pass?: number;
}
