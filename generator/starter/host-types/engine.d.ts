// What a game may rely on in solitaire-collection 1.0.5 and 1.0.6.

import type { Card } from './cards.js';

export type PileKind = 'stock' | 'waste' | 'foundation' | 'tableau' | 'cell' | 'slot' | 'done';
export type Orientation = 'portrait' | 'landscape';
export type Options = Record<string, unknown>;
/** The host logs `{t: 'move', f, i, to}`, and replays that and `{t: 'deal'}`. */
export type Action = { t: string; [field: string]: unknown };
/** A move, a card with no destination, or a pile to tap. */
export type Hint = { from?: Pile; idx?: number; to?: Pile; pile?: Pile };
/** For each pile its cards' ids, with "-" before a face-down one; the score; the extra state. */
export type Snapshot = { p: string[][]; s: number; x: unknown };

export interface Meta {
  id: string;
  /** Plain text. */
  name: string;
  /** A small second title, and a line for the home screen. Both are HTML. */
  en: string;
  desc: string;
  hasScore: boolean;
  hasAutoCollect: boolean;
  maxDeal?: number;
  dealNote?: string;
  /** For yukon-module, not the host. By each one's key in `this.options`, with its default first. */
  options?: Record<string, { label: string; values: { value: unknown; label: string }[] }>;
  /** What `yukon check` and `yukon fit` would report, but the game means. Their reports name these. */
  exceptions?: string[];
}

/** Measured in cards. */
export interface Layout {
  w: number;
  h: number;
  piles: Record<string, { x: number; y: number; fan?: 'none' | 'down' | 'right3' | 'down3' }>;
  /** The hand that it is drawn for, by default the left. For the other it is mirrored. */
  hand?: 'left' | 'right';
  centerY?: boolean;
  extras?: { id: string; x: number; y: number; w: number; cols2?: boolean }[];
}

export class Pile {
  id: string;
  kind: PileKind;
  /** Bottom card first. Undo replaces the array, so keep no reference to it. */
  cards: Card[];
  label: string;
  placeholder: boolean;
  meta: { z?: number };
  get top(): Card | null;
  get size(): number;
  get empty(): boolean;
}

export class Game {
  static meta: Meta;
  static fromDeal(deal: number, options?: Options): Game;
  constructor(seed: number, options?: Options);

  seed: number;
  options: Options;
  rng: () => number;
  piles: Pile[];
  cards: Card[];
  score: number;
  moves: number;
  won: boolean;
  undoStack: Snapshot[];
  get meta(): Meta;
  get dealNumber(): number;

  // What the host provides.

  addPile(
    id: string,
    kind: PileKind,
    look?: Partial<Pick<Pile, 'label' | 'placeholder' | 'meta'>>,
  ): Pile;
  registerCards(cards: Card[]): void;
  place(card: Card, pile: Pile, faceUp?: boolean): void;
  /** Throws on an unknown id. */
  pile(id: string): Pile;
  pileOf(card: Card): Pile;
  /** Moves the card at `idx` and all above it. */
  moveCards(from: Pile, idx: number, to: Pile): Card[];
  moveTop(from: Pile, to: Pile, faceUp?: boolean): Card | null;
  /** One move that can be undone. Without an action, a save cannot be replayed. */
  commit(change: () => unknown, action?: Action): void;
  /** Commits `moveCards` and `afterMove`. It checks no rule. */
  drop(from: Pile, idx: number, to: Pile): void;
  snapshot(): Snapshot;
  restore(snap: Snapshot): void;
  /** A `message` is shown to the player, as HTML. */
  emit(event: string, data?: unknown): void;

  // What a game must supply.

  init(): void;
  layout(orient: Orientation): Layout;
  canPick(pile: Pile, idx: number): boolean;
  canDrop(from: Pile, idx: number, to: Pile): boolean;
  isWon(): boolean;

  // What it may supply.

  afterMove(from: Pile, to: Pile): void;
  autoTarget(pile: Pile, idx: number): Pile | null;
  tap(pile: Pile, idx: number): boolean;
  tapEmpty(pile: Pile): boolean;
  dealAction(): void;
  applyAction(action: Action): void;
  hasMoves(): boolean;
  hint(): Hint | null;
  autoCollectStep(): boolean;
  extraState(): unknown;
  restoreExtra(state: unknown): void;
  subtitle(): string;
  badge(pile: Pile): string;
  winBonus(seconds: number): number;
  runStart(pile: Pile): number;
  extraHtml(id: string): string;
  decorateExtra(id: string, element: HTMLElement): void;
}
