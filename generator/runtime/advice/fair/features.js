// The features by which the quick player scores a move, under any rules.
//
// Each table below has a weight for each combination of its factors. A move gets one cell from each
// table that applies to it, and its score is their sum. Any change here needs new weights, from
// bench/train.mjs. Yukon's grades rest on the tables up to TARGET_DEPTH, which may not change for it.

import { KING } from '../../rules/cards.js';
import { DEAL, HOME, isSidePile, NOTHING, STOCK, TABLE } from '../../rules/places.js';
import {
  ACCESSES,
  accessOf,
  FREES,
  GAPS,
  gapOf,
  isOnTop,
  LOOSE,
  NEEDS,
  neediestChild,
  needOf,
  OPEN,
  PROSPECTS,
  prospectOf,
  SETTLED,
  TAKEN,
  TURNS,
  topHasChildIn,
  USES,
  useOf,
} from './standing.js';

/** @typedef {import('../../rules/position.js').Position} Position */

const [TO_CARD, TO_HOME, TO_TABLE, TO_SIDE, TARGETS] = [0, 1, 2, 3, 4];
const [DEPTHS, FEW, STAGES, LOOPS] = [7, 3, 4, 5];
const MOST_FEATURES = 24;

let size = 0;
/** @param {number[]} factors @returns {number} The index of the table's first weight. */
function table(...factors) {
  const first = size;
  size += factors.reduce((product, factor) => product * factor);
  return first;
}

// A rival is another child of the card landed on. A card that goes home deserts its children.
const BY_DEPTH = table(TARGETS, NEEDS, DEPTHS);
const BY_RANK = table(TARGETS, NEEDS, KING);
const BY_GAP = table(NEEDS, GAPS, 2);
const UNCOVERING = table(2, USES, NEEDS, GAPS);
const RIVAL = table(NEEDS, NEEDS, ACCESSES);
const RIVAL_GAP = table(NEEDS, GAPS, 2);
const RIVAL_DEPTH = table(DEPTHS, DEPTHS);
const RIVAL_USE = table(USES, NEEDS);
const DESERTING = table(NEEDS, NEEDS, ACCESSES);
const SUCCESSOR = table(NEEDS, NEEDS, 2);
const COLUMN_WANTED = table(2, NEEDS, FEW, FEW, FEW);
const BLOCK_TOP = table(NEEDS, FEW);
const TARGET_DEPTH = table(NEEDS, DEPTHS);
const BY_STAGE = table(TARGETS, NEEDS, STAGES, 2);
const BY_ROOM = table(TARGETS, USES, FEW);
const LANDING = table(NEEDS, NEEDS, GAPS);
// A loop is a card that must move, and lies under one of its parents.
const LOOP_MADE = table(NEEDS, LOOPS, 2);
const LOOP_UNDONE = table(NEEDS, LOOPS, 2);
const BURYING = table(GAPS, FEW, GAPS, 2);
const UNBURYING = table(GAPS, FEW, GAPS, 2);
const TANGLE = table(FEW, FEW, FEW);
const FROM_SIDE = table(TARGETS, USES, STAGES);
const RIVAL_PROSPECT = table(NEEDS, PROSPECTS);
const RIVAL_STAGE = table(NEEDS, NEEDS, STAGES);
const FREED = table(USES, ACCESSES, DEPTHS);
export const DEALING = table(STAGES, ACCESSES + 1, FEW);
export const WEIGHT_COUNT = size;

const atMost = (/** @type {number} */ classes, /** @type {number} */ value) =>
  value < classes ? value : classes - 1;
/** @param {number} count Of cards that are left. */
const stageOf = (count) => (count === 0 ? 0 : count < 6 ? 1 : count < 13 ? 2 : 3);

/** What lies face up from one card of a column down. */
class Stretch {
  /** The least gap of its cards, and how many cards cover the first that has it. */
  gap = 0;
  covers = 0;
  /** How many of its cards must move. */
  unsettled = 0;
  /** How hard it is to undo its worst loop with the moved block, or 0 if it has none. */
  loop = 0;
  /** Whether a card of that loop would turn one by moving. */
  loopTurns = 0;
}

/** Lists the weights that apply to a move, in a position that is being played on. */
export class Features {
  /** The indices of the last move's weights. */
  cells = new Int16Array(MOST_FEATURES);
  count = 0;
  /** How many cards are face down in the columns. */
  faceDown = 0;
  #stretch = new Stretch();
  /** The moved block's least gap, and how many of the cards that it carries must move. */
  #blockGap = 0;
  #blockUnsettled = 0;

  /**
   * @param {Position} position
   * @param {boolean} scansColumns Whether to look for loops and buried cards, which halves the speed.
   */
  constructor(position, scansColumns) {
    this.position = position;
    this.scansColumns = scansColumns;
    /** How many cards each column has face down. */
    this.depths = new Int8Array(position.tops.length);
    /** For each card of the moved block, 1, or 2 if it would leave again with a card that must. */
    this.inBlock = new Int8Array(position.under.length);
  }

  /** Call it when the position has been set, or a card has turned. */
  countFaceDown() {
    const { isHidden, columnOf } = this.position;
    this.depths.fill(0);
    this.faceDown = 0;
    for (let card = 0; card < isHidden.length; card++) {
      if (!isHidden[card] || columnOf[card] < 0) continue;
      this.depths[columnOf[card]]++;
      this.faceDown++;
    }
  }

  /** @param {number} card @param {number} onto */
  describe(card, onto) {
    this.count = 0;
    if (onto === DEAL.onto) return this.#dealing();
    const { position, inBlock } = this;
    const need = needOf(position, card);
    const target =
      onto >= 0 ? TO_CARD : onto === HOME ? TO_HOME : isSidePile(onto) ? TO_SIDE : TO_TABLE;
    if (this.scansColumns) this.#markBlock(card);
    this.#leaving(card, need, target);
    if (target === TO_HOME) this.#goingHome(card, need);
    else {
      const isAlone = position.over[card] === NOTHING ? 1 : 0;
      this.#add(BY_GAP + (need * GAPS + gapOf(position, card)) * 2 + isAlone);
      if (topHasChildIn(position, card, position.columnOf[card])) this.#add(BLOCK_TOP + need * FEW);
      if (target === TO_CARD) this.#landing(card, need, onto);
    }
    if (!this.scansColumns) return;
    for (let moved = card; moved !== NOTHING; moved = position.over[moved]) inBlock[moved] = 0;
  }

  /** @param {number} cell */
  #add(cell) {
    this.cells[this.count++] = cell;
  }

  /** @param {number} card */
  #depthAt(card) {
    const column = this.position.columnOf[card];
    return column < 0 ? 0 : atMost(DEPTHS, this.depths[column]);
  }

  #dealing() {
    const { position } = this;
    const [shown] = position.rules.partAt(STOCK).offered(position);
    const access = shown === undefined ? ACCESSES : accessOf(position, shown, -1);
    const kind = stageOf(position.sizeOf(STOCK)) * (ACCESSES + 1) + access;
    this.#add(DEALING + kind * FEW + atMost(FEW, position.pass - 1));
  }

  /** @param {number} card */
  #markBlock(card) {
    const { position } = this;
    this.#blockGap = GAPS;
    this.#blockUnsettled = 0;
    for (let moved = card; moved !== NOTHING; moved = position.over[moved]) {
      if (moved !== card && needOf(position, moved) !== SETTLED) this.#blockUnsettled++;
      this.inBlock[moved] = this.#blockUnsettled > 0 ? 2 : 1;
      this.#blockGap = Math.min(this.#blockGap, gapOf(position, moved));
    }
  }

  /** @param {number} top A face-up card in a column. */
  #stretchFrom(top) {
    const { position } = this;
    const stretch = this.#stretch;
    const { under, isHidden } = position;
    stretch.gap = GAPS;
    stretch.unsettled = stretch.loop = stretch.loopTurns = 0;
    for (let card = top, covers = 0; card >= 0 && !isHidden[card]; card = under[card], covers++) {
      const gap = gapOf(position, card);
      if (gap < stretch.gap) {
        stretch.gap = gap;
        stretch.covers = atMost(FEW, covers);
      }
      const need = needOf(position, card);
      if (need === SETTLED) continue;
      stretch.unsettled++;
      const loop = this.#loopOf(card);
      if (loop === 0 || loop < stretch.loop) continue;
      stretch.loop = loop;
      stretch.loopTurns = need === TURNS ? 1 : 0;
    }
    return stretch;
  }

  /** It is worse with no other parent left, or if that parent has no cause to leave. @param {number} card */
  #loopOf(card) {
    const parents = this.position.rules.parents[card];
    for (let i = 0; i < parents.length; i++) {
      const mark = this.inBlock[parents[i]];
      if (mark > 0) return (accessOf(this.position, card, parents[i]) <= TAKEN ? 5 : 3) - mark;
    }
    return 0;
  }

  /** @param {number} card @param {number} need @param {number} target */
  #leaving(card, need, target) {
    const { position } = this;
    const below = position.under[card];
    const kind = target * NEEDS + need;
    const stock = position.sizeOf(STOCK);
    this.#add(BY_DEPTH + kind * DEPTHS + this.#depthAt(card));
    this.#add(BY_RANK + kind * KING + (card % KING));
    this.#add(BY_STAGE + (kind * STAGES + stageOf(this.faceDown)) * 2 + (stock > 0 ? 1 : 0));
    if (below === TABLE || target === TO_TABLE) {
      const first = ((target === TO_TABLE ? NEEDS : 0) + need) * FEW * FEW * FEW;
      this.#add(COLUMN_WANTED + first + this.#columnWanted(card));
    }
    if (isSidePile(below)) {
      this.#add(FROM_SIDE + (target * USES + useOf(position, card, 1)) * STAGES + stageOf(stock));
    }
    if (below < 0 || need === TURNS) return;
    const use = useOf(position, below, 2);
    const uncovered = ((need === LOOSE ? USES : 0) + use) * NEEDS + needOf(position, below);
    this.#add(UNCOVERING + uncovered * GAPS + gapOf(position, below));
    const child = use >= FREES ? neediestChild(position, below, card) : -1;
    if (child >= 0) {
      const access = accessOf(position, child, below);
      this.#add(FREED + (use * ACCESSES + access) * DEPTHS + this.#depthAt(child));
    }
    this.#add(BY_ROOM + (target * USES + use) * FEW + this.#room());
    if (!this.scansColumns) return;
    const { gap, covers, loop, loopTurns } = this.#stretchFrom(below);
    this.#add(LOOP_UNDONE + (need * LOOPS + loop) * 2 + loopTurns);
    const isSplit = this.#blockUnsettled > 0 ? 1 : 0;
    this.#add(UNBURYING + ((gap * FEW + covers) * GAPS + this.#blockGap) * 2 + isSplit);
  }

  /** How many cells are free. */
  #room() {
    const { sideParts } = this.position.rules;
    let room = 0;
    for (let i = 0; i < sideParts.length; i++) room += sideParts[i].room(this.position);
    return atMost(FEW, room);
  }

  /**
   * One index for three counts: other Kings whose move turns a card, other unsettled Kings, and empty
   * columns.
   * @param {number} card
   */
  #columnWanted(card) {
    const { position } = this;
    let turning = 0;
    let waiting = 0;
    let empty = 0;
    for (let king = KING - 1; king < position.under.length; king += KING) {
      const need = king === card ? SETTLED : needOf(position, king);
      if (need === TURNS) turning++;
      else if (need > SETTLED) waiting++;
    }
    for (let i = 0; i < position.tops.length; i++) if (position.tops[i] === TABLE) empty++;
    return (atMost(FEW, turning) * FEW + atMost(FEW, waiting)) * FEW + atMost(FEW, empty);
  }

  /** @param {number} card @param {number} need */
  #goingHome(card, need) {
    const { position } = this;
    const child = neediestChild(position, card, -1);
    if (child >= 0) {
      const other = neediestChild(position, card, child);
      const needs = needOf(position, child) * NEEDS + (other < 0 ? 0 : needOf(position, other));
      this.#add(DESERTING + needs * ACCESSES + accessOf(position, child, card));
    }
    if (card % KING === KING - 1) return;
    const isTop = isOnTop(position, card + 1) ? 1 : 0;
    this.#add(SUCCESSOR + (need * NEEDS + needOf(position, card + 1)) * 2 + isTop);
  }

  /** @param {number} card @param {number} need @param {number} onto */
  #landing(card, need, onto) {
    const { position } = this;
    if (topHasChildIn(position, card, position.columnOf[onto]))
      this.#add(BLOCK_TOP + need * FEW + 1);
    this.#add(TARGET_DEPTH + need * DEPTHS + this.#depthAt(onto));
    this.#add(LANDING + (need * NEEDS + needOf(position, onto)) * GAPS + gapOf(position, onto));
    this.#rivalry(card, need, onto);
    if (!this.scansColumns) return;
    const { gap, covers, unsettled, loop, loopTurns } = this.#stretchFrom(onto);
    const carried = atMost(FEW, this.#blockUnsettled);
    this.#add(LOOP_MADE + (need * LOOPS + loop) * 2 + loopTurns);
    this.#add(BURYING + ((gap * FEW + covers) * GAPS + this.#blockGap) * 2 + (carried ? 1 : 0));
    this.#add(
      TANGLE + (atMost(FEW, unsettled) * FEW + carried) * FEW + atMost(FEW, this.#depthAt(onto)),
    );
  }

  /** @param {number} card @param {number} need @param {number} onto */
  #rivalry(card, need, onto) {
    const { position } = this;
    const rival = neediestChild(position, onto, card);
    if (rival < 0) return;
    const rivalNeed = needOf(position, rival);
    const access = accessOf(position, rival, onto);
    this.#add(RIVAL + (need * NEEDS + rivalNeed) * ACCESSES + access);
    if (rivalNeed <= SETTLED || access === OPEN) return;
    const prospect = prospectOf(position, rival, onto);
    this.#add(RIVAL_PROSPECT + rivalNeed * PROSPECTS + prospect);
    this.#add(RIVAL_STAGE + (need * NEEDS + rivalNeed) * STAGES + stageOf(this.faceDown));
    const isRivalTop = isOnTop(position, rival) ? 1 : 0;
    this.#add(RIVAL_GAP + (rivalNeed * GAPS + gapOf(position, rival)) * 2 + isRivalTop);
    if (rivalNeed === TURNS) {
      const depth = need === TURNS ? this.#depthAt(card) : 0;
      this.#add(RIVAL_DEPTH + depth * DEPTHS + this.#depthAt(rival));
    } else if (rivalNeed === LOOSE) {
      this.#add(RIVAL_USE + useOf(position, position.under[rival], 1) * NEEDS + need);
    }
  }
}
