// Piles that overlap by design, a tap that only selects, a logged action of its own, hints with no
// destination, extra state, and a panel that needs a DOM.

import { makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

/** @typedef {import('../engine.js').Pile} Pile */

const ROWS = 7;

export class Pyramid extends Game {
  static meta = {
    id: 'pyramid',
    name: 'Pyramid',
    en: 'Pyramid',
    desc: 'Pairs that make 13.',
    hasScore: true,
    hasAutoCollect: false,
  };

  stock = this.addPile('stock', 'stock');
  waste = this.addPile('waste', 'waste');
  done = this.addPile('done', 'done');
  /** @type {Pile[]} */
  slots = [];
  passesLeft = 0;

  init() {
    this.options.passes ??= 2;
    this.passesLeft = this.options.passes;
    for (let z = 0; z < ROWS; z++) {
      for (let i = 0; i <= z; i++) {
        this.slots.push(this.addPile(`p${z}-${i}`, 'slot', { placeholder: false, meta: { z, i } }));
      }
    }
    const deck = shuffle(makeDeck(), this.rng);
    this.registerCards(deck);
    for (const [i, card] of deck.entries()) this.place(card, this.slots[i] ?? this.stock, i < 28);
  }

  /** @returns {import('../engine.js').Layout} */
  layout() {
    const slots = this.slots.map(({ id, meta: { z, i } }) => [id, { x: 3 - z / 2 + i, y: z / 2 }]);
    const others = { stock: { x: 0, y: 0 }, waste: { x: 1, y: 0 }, done: { x: 6, y: 0 } };
    const extras = [{ id: 'passes', x: 5.5, y: 1.05, w: 1.5 }];
    return {
      w: 7,
      h: 4.2,
      centerY: true,
      piles: { ...Object.fromEntries(slots), ...others },
      extras,
    };
  }

  /** @param {string} _id @param {HTMLElement} element */
  decorateExtra(_id, element) {
    element.replaceChildren(document.createTextNode(`↻ ${this.passesLeft}`));
  }

  /** @param {Pile} pile @param {number} idx */
  canPick(pile, idx) {
    if (pile.kind !== 'slot') return pile === this.waste && idx === pile.size - 1;
    const { z, i } = pile.meta;
    return z === ROWS - 1 || [i, i + 1].every((j) => this.pile(`p${z + 1}-${j}`).empty);
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  canDrop(from, idx, to) {
    return from.cards[idx].rank + (to.top?.rank ?? 13) === 13 && this.canPick(to, to.size - 1);
  }

  /** @param {Pile} from @param {number} _idx @param {Pile} to */
  drop(from, _idx, to) {
    this.applyAction({ t: 'remove', piles: [from.id, to.id] });
  }

  /** @param {import('../engine.js').Action} action */
  applyAction(action) {
    if (action.t !== 'remove') return super.applyAction(action);
    this.selected = null;
    this.commit(() => {
      for (const id of action.piles) this.moveTop(this.pile(id), this.done);
      this.score += 5;
    }, action);
  }

  /** @param {Pile} pile @param {number} idx */
  tap(pile, idx) {
    if (pile === this.stock) return this.tapEmpty(pile);
    if (!pile.top || !this.canPick(pile, idx)) return false;
    const other = this.piles.find(({ top }) => top && top === this.selected);
    if (pile.top.rank === 13) this.applyAction({ t: 'remove', piles: [pile.id] });
    else if (other && other !== pile && this.canDrop(pile, idx, other)) this.drop(pile, idx, other);
    else {
      this.selected = pile.top;
      this.emit('change');
    }
    return true;
  }

  /** Below 0, there is no limit. */
  get #canTurnOver() {
    return this.passesLeft !== 0 && !this.waste.empty;
  }

  /** @param {Pile} pile */
  tapEmpty(pile) {
    const canDeal = pile === this.stock && (!pile.empty || this.#canTurnOver);
    if (canDeal) this.dealAction();
    return canDeal;
  }

  dealAction() {
    this.selected = null;
    this.commit(
      () => {
        if (this.moveTop(this.stock, this.waste, true)) return;
        if (this.passesLeft > 0) this.passesLeft--;
        while (!this.waste.empty) this.moveTop(this.waste, this.stock, false);
      },
      { t: 'deal' },
    );
  }

  /** @returns {import('../engine.js').Hint | null} Null says nothing of `hasMoves`. */
  hint() {
    const from = this.piles.find(
      (pile) => pile.top?.rank === 13 && this.canPick(pile, pile.size - 1),
    );
    return from ? { from, idx: from.size - 1 } : null;
  }

  /** The base class of 1.0.6 tries only drags, so it misses a lone king and a new pass. */
  hasMoves() {
    if (!this.stock.empty || this.#canTurnOver) return true;
    const free = this.piles.filter((pile) => pile.top && this.canPick(pile, pile.size - 1));
    const ranks = free.map((pile) => pile.cards[pile.size - 1].rank);
    return this.isWon() || ranks.some((rank) => rank === 13 || ranks.includes(13 - rank));
  }

  extraState() {
    return { passesLeft: this.passesLeft };
  }

  /** @param {{passesLeft: number}} state */
  restoreExtra({ passesLeft }) {
    this.passesLeft = passesLeft;
  }

  isWon() {
    return this.slots.every((slot) => slot.empty);
  }
}
