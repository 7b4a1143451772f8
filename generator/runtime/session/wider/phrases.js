// Hints and refusals for cells, a stock, runs and two decks.

import { legalMoves } from '../../rules/moves.js';
import { HOME } from '../../rules/position.js';
import { needersOf } from '../../solver/safe-moves.js';
import { Phrases } from '../phrases.js';
import { cardOf } from '../snapshots.js';

/** @typedef {import('../../../engine.js').Pile} Pile */

export class WiderPhrases extends Phrases {
  /** @param {import('../snapshots.js').PileMove} move */
  move(move) {
    const [{ from, idx, to }, { words, game }] = [move, this];
    if (from.kind === 'stock') return words.say(from.empty ? 'moveTurnWaste' : 'moveDeal');
    const card = words.cardName(from.cards[idx]);
    if (to.kind === 'cell') return words.say('moveToCell', { card });
    const willDealOn = this.rules.values.stock === 'columns' && !game.pile('stock').empty;
    const isNamed = willDealOn && to.kind === 'tableau' && to.empty;
    return isNamed
      ? words.say('moveToColumn', { card, n: this.columnNumber(to) })
      : super.move(move);
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  refusedDrop(from, idx, to) {
    const { game, words } = this;
    if (
      from === to ||
      !game.canPick(from, idx) ||
      game.canDrop(from, idx, to) ||
      to.kind === 'tableau'
    ) {
      return super.refusedDrop(from, idx, to);
    }
    if (to.kind === 'foundation') return this.#refusedHome(from, idx, to);
    if (to.kind !== 'cell') return words.say('cannotGo');
    if (this.rules.values.cellsRefill === false) return words.say('noRefill');
    return words.say(
      from.kind === 'cell' || from.kind === 'foundation' ? 'cannotGo' : 'cellHoldsOne',
    );
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  #refusedHome(from, idx, to) {
    const { game, words } = this;
    const card = from.cards[idx];
    if (this.rules.values.goal) return words.say('onlyRuns');
    if (from.kind === 'foundation') return super.refusedDrop(from, idx, to);
    const before = { ...card, rank: card.rank - 1 };
    const hasPlace = game.piles.some(
      ({ kind, top }) =>
        kind === 'foundation' && top?.suit === card.suit && top.rank === before.rank,
    );
    const name = words.cardName(card);
    if (card.rank > 1 && !hasPlace)
      return words.say('needsBefore', { card: name, before: words.cardName(before) });
    return words.say(card === from.top ? 'otherFoundation' : 'needsUncovering', { card: name });
  }

  /** @param {Pile} pile @param {number} idx */
  refusedTap(pile, idx) {
    if (pile.kind === 'stock') return this.words.say('tapStock');
    if (pile.kind === 'waste' && idx < pile.size - 1) return this.words.say('wasteTopOnly');
    return super.refusedTap(pile, idx);
  }

  /** @param {import('../../rules/position.js').Position} position */
  heldBack(position) {
    const { game, words } = this;
    const home = legalMoves(position).filter(({ onto }) => onto === HOME);
    const kept = home.find(
      ({ card }) => position.isKept(card) && needersOf(position, card).length === 0,
    );
    return kept
      ? words.say('heldForStock', { card: words.cardName(cardOf(game, kept.card)) })
      : super.heldBack(position);
  }
}
