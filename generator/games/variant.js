import { cardName, makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';
import { Adviser } from './variant/adviser.js';
import { heldBack, nextToCollect } from './variant/collect.js';
import { canProgress } from './variant/dead-end.js';
import { adviceText, needText, say, sentences } from './variant/phrases.js';
import { fitsOn, META, mayStartColumn, RULES } from './variant/rules.js';
import { cardOf, historyOf, pileMoveOf, positionOf } from './variant/snapshots.js';

/** @typedef {import('../cards.js').Card} Card */
/** @typedef {import('../engine.js').Pile} Pile */
/** @typedef {import('./variant/snapshots.js').PileMove} PileMove */

export class Variant extends Game {
  static meta = META;
  static rules = RULES;

  /** @type {Pile[]} */
  foundations = [];
  /** @type {Pile[]} */
  tableau = [];
  #adviser = new Adviser(RULES);
  /** @type {{snap: import('../engine.js').Snapshot, move: PileMove | null, text: string,
   *   verdict: string, undo: number} | null} */
  #lastAdvice = null;

  init() {
    this.foundations = [0, 1, 2, 3].map((i) => this.addPile(`f${i}`, 'foundation', { label: 'A' }));
    this.tableau = RULES.faceUp.map((_, i) => this.addPile(`t${i}`, 'tableau'));
    const deck = shuffle(makeDeck(1), this.rng);
    this.registerCards([...deck]);
    this.tableau.forEach((column, i) => {
      const cards = deck.splice(-(RULES.faceDown[i] + RULES.faceUp[i])).reverse();
      for (const card of cards) this.place(card, column, column.size >= RULES.faceDown[i]);
    });
  }

  /**
   * Columns grow long, so in landscape they get the whole height.
   * @param {import('../engine.js').Orientation} orient
   * @returns {import('../engine.js').Layout}
   */
  layout(orient) {
    const count = this.tableau.length;
    const isWide = orient === 'landscape';
    /** @type {import('../engine.js').Layout['piles']} */
    const piles = {};
    this.foundations.forEach(({ id }, i) => {
      piles[id] = isWide ? { x: count + 0.2, y: i } : { x: count - 4 + i, y: 0 };
    });
    this.tableau.forEach(({ id }, i) => {
      piles[id] = { x: i, y: isWide ? 0 : 1.1, fan: 'down' };
    });
    return { w: isWide ? count + 1.2 : count, h: isWide ? 4.2 : 5, piles, hand: 'right' };
  }

  // Moves

  /** @param {Pile} pile @param {number} idx */
  canPick(pile, idx) {
    if (!pile.cards[idx]?.faceUp) return false;
    return pile.kind === 'tableau' || (RULES.takeBack && idx === pile.size - 1);
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  canDrop(from, idx, to) {
    if (from === to || !this.canPick(from, idx)) return false;
    const card = from.cards[idx];
    if (to.kind === 'tableau') return to.top ? fitsOn(card, to.top) : mayStartColumn(card);
    if (from.kind !== 'tableau' || card !== from.top) return false;
    return to.top ? card.suit === to.top.suit && card.rank === to.top.rank + 1 : card.rank === 1;
  }

  /** @param {Pile} from @param {Pile} to */
  afterMove(from, to) {
    this.#lastAdvice = null;
    if (to.kind === 'foundation') this.score += RULES.foundationPoints;
    if (from.kind === 'foundation') this.score -= RULES.foundationPoints;
    if (from.top && !from.top.faceUp) {
      from.top.faceUp = true;
      this.score += RULES.revealPoints;
    }
  }

  isWon() {
    return this.foundations.every((foundation) => foundation.size === 13);
  }

  /**
   * Where a card can go, in the order a tap tries: a foundation, the columns rightwards, then an
   * empty one, unless the card heads a column already.
   * @param {Pile} pile @param {number} idx
   */
  targets(pile, idx) {
    const next = this.tableau.indexOf(pile) + 1;
    const rightwards = [...this.tableau.slice(next), ...this.tableau.slice(0, next)];
    const headsColumn = pile.kind === 'tableau' && idx === 0;
    return [
      ...this.foundations,
      ...rightwards.filter((column) => !column.empty),
      ...rightwards.filter((column) => column.empty && !headsColumn),
    ].filter((to) => this.canDrop(pile, idx, to));
  }

  /** @param {Pile} pile @param {number} idx @returns {Pile | null} */
  autoTarget(pile, idx) {
    const hinted = this.hintedMove;
    if (hinted?.from === pile && hinted.idx === idx) return hinted.to;
    return this.targets(pile, idx)[0] ?? null;
  }

  autoCollectStep() {
    const step = nextToCollect(RULES, positionOf(this.snapshot()));
    if (!step) return false;
    const { from, idx, to } = pileMoveOf(this, step);
    this.drop(from, idx, to);
    return true;
  }

  /** The host also asks on the winning move, when no dead end must show. */
  hasMoves() {
    return this.isWon() || canProgress(RULES, positionOf(this.snapshot()));
  }

  // Hints

  get adviser() {
    return this.#adviser;
  }

  get hintedMove() {
    return this.#currentAdvice?.move ?? null;
  }

  get isGuessing() {
    return this.#currentAdvice?.verdict === 'unknown';
  }

  get #currentAdvice() {
    return Game.sameState(this.#lastAdvice?.snap, this.snapshot()) ? this.#lastAdvice : null;
  }

  /** Tells the player what is known of this position, which must not be won yet. */
  advise() {
    const snap = this.snapshot();
    const advice = this.#adviser.advise(historyOf(this));
    const move = advice.step && pileMoveOf(this, advice.step);
    const text = adviceText(advice, move);
    this.#lastAdvice = { ...advice, snap, move, text };
    this.emit('message', text);
    this.emit('advice', { move, text, undo: advice.undo });
    return { move, text, undo: advice.undo };
  }

  /**
   * With no move to show, an empty object stops the host from replacing the message.
   * @returns {import('../engine.js').Hint | null}
   */
  hint() {
    return this.isWon() ? null : (this.advise().move ?? {});
  }

  hints() {
    const move = this.isWon() ? null : this.advise().move;
    return move ? [move] : [];
  }

  /**
   * Takes in what the worker has found. A hint that had no way back to a win is given again.
   * @param {import('./variant/adviser.js').Finding} finding
   */
  learn(finding) {
    this.#adviser.learn(finding);
    const advice = this.#currentAdvice;
    if (finding.line && advice?.verdict === 'lost' && advice.undo === 0) this.advise();
  }

  // Why not

  /** @param {Card} card @param {Card} top */
  fitsOn(card, top) {
    return fitsOn(card, top);
  }

  /** @param {Card} card */
  needs(card) {
    return needText(RULES, card);
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  blockReason(from, idx, to) {
    if (from === to || this.canDrop(from, idx, to)) return '';
    if (!this.canPick(from, idx)) return this.tapBlockReason(from, idx);
    const card = from.cards[idx];
    if (to.kind === 'tableau') return sentences([to.empty && say('onlyKings'), this.needs(card)]);
    if (from.kind === 'foundation') return say('alreadyHome');
    const before = this.cards.find(
      ({ suit, rank }) => suit === card.suit && rank === card.rank - 1,
    );
    const names = { card: cardName(card), before: before ? cardName(before) : '' };
    if (before && this.pileOf(before).kind !== 'foundation') return say('needsBefore', names);
    return say(card === from.top ? 'otherFoundation' : 'needsUncovering', names);
  }

  /** @param {Pile} pile @param {number} idx */
  tapBlockReason(pile, idx) {
    const card = pile.cards[idx];
    if (!card || this.autoTarget(pile, idx)) return '';
    if (!card.faceUp) return say('faceDown');
    if (!this.canPick(pile, idx)) return say('staysHome');
    const isAtHead = card.rank === 13 && pile.kind === 'tableau' && idx === 0;
    return isAtHead ? say('headsColumn', { card: cardName(card) }) : this.needs(card);
  }

  /** Why Collect stopped at a card that could go home, if it did. */
  get heldBackReason() {
    const held = heldBack(RULES, positionOf(this.snapshot()));
    const name = (/** @type {number} */ card) => cardName(cardOf(this, card));
    return held ? say('heldBack', { card: name(held.card), needer: name(held.needer) }) : '';
  }

  collectBlockReason() {
    return this.heldBackReason || say('nothingToCollect');
  }

  get deadEndText() {
    const canMove = this.piles.some((pile) => pile.cards.some((_, i) => this.autoTarget(pile, i)));
    return say(canMove ? 'noProgress' : 'noMovesLeft');
  }

  /** Host 1.0.6 shows this in the dead-end bar, and after a hint that has no move. */
  deadEndReason() {
    return this.#currentAdvice?.text ?? this.deadEndText;
  }
}
