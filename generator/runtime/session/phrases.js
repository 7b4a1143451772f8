// Hints and refusals, in words.

import { heldBack } from '../advice/collect.js';
import { isRed, rankOf } from '../rules/cards.js';
import { isLegal } from '../rules/moves.js';
import { DEAL, STOCK } from '../rules/places.js';
import { endsRun } from '../rules/runs.js';
import { cardOf, numberOf, sidePileOf } from './snapshots.js';

/** @typedef {import('../../engine.js').Pile} Pile */
/** @typedef {import('./snapshots.js').PileMove} PileMove */
/** @typedef {import('../rules/position.js').Position} Position */

const NEEDS = { 'same-suit': 'needsCard', 'other-suit': 'needsOtherSuit', 'any-suit': 'needsRank' };

/** @param {string} prefix @param {string} name */
export const keyOf = (prefix, name) =>
  prefix + name.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase());

export class Phrases {
  /** The session replaces this with the numbering that the player sees. @param {Pile} pile */
  columnNumber = (pile) => Number(pile.id.slice(1)) + 1;

  /**
   * @param {import('./session-types.js').SessionGame} game
   * @param {import('../rules/rules.js').Rules} rules
   * @param {import('./words.js').Words} words
   */
  constructor(game, rules, words) {
    this.game = game;
    this.rules = rules;
    this.words = words;
  }

  /** @param {PileMove} move */
  move({ from, idx, to }) {
    const { game, words } = this;
    if (from === to) return words.say(from.empty ? 'moveTurnWaste' : 'moveDeal');
    const [card, side] = [words.cardName(from.cards[idx]), sidePileOf(game, to)];
    if (side) return words.say(keyOf('moveTo', side.name), { card });
    if (to.kind === 'foundation') return words.say('moveHome', { card });
    if (to.top) return words.say('moveOnto', { card, top: words.cardName(to.top) });
    const isNamed = game.session.position.namedColumns > 0;
    return words.say(isNamed ? 'moveToColumn' : 'moveToEmpty', { card, n: this.columnNumber(to) });
  }

  /** @param {import('../advice/findings.js').Advice} advice @param {PileMove | null} move */
  advice({ verdict, undo, startVerdict }, move) {
    const { words } = this;
    if (verdict === 'won' && move) return this.move(move);
    if (startVerdict === 'lost') return words.say('dealLost');
    return words.sentences([
      words.say(verdict === 'lost' ? 'lost' : 'unknown'),
      undo > 0 && words.say('undoToWin', { count: undo }),
      undo === 0 && startVerdict === 'won' && words.say('restartToWin'),
      move !== null && words.say('guess', { move: this.move(move) }),
    ]);
  }

  /** @param {PileMove | null} move @param {import('../advice/fair/hint.js').Reason} [reason] */
  fairHint(move, reason) {
    if (!move || !reason) return this.words.say('noFairMove');
    return this.words.sentences([this.move(move), this.reason(reason)]);
  }

  /** @param {import('../advice/fair/hint.js').Reason} reason */
  reason({ key, card = 0, column = 0 }) {
    const { game, words } = this;
    const n = this.columnNumber(game.pile(`t${column}`));
    return words.say(key, { card: words.cardName(cardOf(game, card)), n });
  }

  /** A new pass through the stock, or a run that stays. @param {Position} before @param {Position} now */
  news(before, now) {
    const { passes, goal } = this.rules.values;
    const runsIn = (/** @type {Position} */ it) =>
      this.rules.cards.filter((card) => endsRun(it, card)).length;
    const isNewPass = now.sizeOf(STOCK) > before.sizeOf(STOCK);
    const keys = [
      isNewPass && 'spokenTurnedOver',
      isNewPass && now.pass === passes && 'spokenLastPass',
      before.sizeOf(STOCK) > 0 && !isLegal(now, DEAL) && 'stockUsedUp',
      goal === 'runs-in-place' && runsIn(now) > runsIn(before) && 'whyRun',
    ];
    return keys.flatMap((key) => (key ? this.words.say(key) : []));
  }

  /** Says what it fits on, as in "8♥ needs a black 9." @param {import('../../cards.js').Card} card */
  needs(card) {
    const { words, rules } = this;
    const { build } = rules.values;
    const ranks = [...new Set(rules.parents[numberOf(card)].map(rankOf))];
    const [first, second] = ranks.map((rank) =>
      build === 'same-suit' ? words.cardName({ ...card, rank }) : words.rankName(rank),
    );
    const byColour = isRed(numberOf(card)) ? 'needsBlack' : 'needsRed';
    const key = build === 'alternate-colour' ? byColour : NEEDS[build];
    const parent = second ? words.say('either', { first, second }) : first;
    const withNoParent = rules.columns.mayHead[numberOf(card)] ? 'needsEmpty' : 'fitsNoColumn';
    return words.say(first ? key : withNoParent, { card: words.cardName(card), parent });
  }

  /**
   * Says why a drop is refused. The text is empty if the drop is allowed.
   * @param {Pile} from @param {number} idx @param {Pile} to
   */
  refusedDrop(from, idx, to) {
    const { game, words } = this;
    if (from === to || game.canDrop(from, idx, to)) return '';
    if (!game.canPick(from, idx)) return this.refusedTap(from, idx);
    const card = from.cards[idx];
    if (to.kind === 'tableau') {
      const whenEmpty = this.rules.values.empty === 'none' ? 'emptyNone' : 'onlyKings';
      return words.sentences([to.empty && words.say(whenEmpty), this.needs(card)]);
    }
    const side = sidePileOf(game, to);
    if (side) return words.say((from.kind !== 'foundation' && side.refusal) || 'cannotGo');
    if (!this.rules.goal.takesSingleCards) return words.say('onlyRuns');
    if (from.kind === 'foundation') return words.say('alreadyHome');
    const before = { ...card, rank: card.rank - 1 };
    const names = { card: words.cardName(card), before: words.cardName(before) };
    const isNext = this.rules.goal.isNextHome(game.session.position, numberOf(card));
    if (!isNext) return words.say('needsBefore', names);
    return words.say(card === from.top ? 'otherFoundation' : 'needsUncovering', names);
  }

  /** Says why a tap fails, or nothing if it plays. @param {Pile} pile @param {number} idx */
  refusedTap(pile, idx) {
    const { game, words } = this;
    const card = pile.cards[idx];
    const side = card && !game.canPick(pile, idx) && sidePileOf(game, pile);
    if (side) return words.say(side.isStock ? 'tapStock' : `${side.name}TopOnly`);
    if (!card || game.autoTarget(pile, idx)) return '';
    if (!card.faceUp) return words.say('faceDown');
    if (!game.canPick(pile, idx)) {
      const { move = 'block' } = this.rules.values;
      return words.say(pile.kind === 'tableau' ? keyOf('move', move) : 'staysHome');
    }
    const isAtHead = card.rank === 13 && pile.kind === 'tableau' && idx === 0;
    return isAtHead ? words.say('headsColumn', { card: words.cardName(card) }) : this.needs(card);
  }

  /** Says why a card is held back. @param {Position} position */
  heldBack(position) {
    const { game, words } = this;
    const held = heldBack(position);
    const name = (/** @type {number} */ card) => words.cardName(cardOf(game, card));
    if (!held) return '';
    if (held.needer === undefined) return words.say('heldForStock', { card: name(held.card) });
    return words.say('heldBack', { card: name(held.card), needer: name(held.needer) });
  }

  deadEnd() {
    const { game } = this;
    const canMove = game.piles.some((pile) => pile.cards.some((_, i) => game.autoTarget(pile, i)));
    return this.words.say(canMove ? 'noProgress' : 'noMovesLeft');
  }
}
