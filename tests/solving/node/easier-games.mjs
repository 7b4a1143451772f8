// The definitions of docs/solver-proof.md, written plainly and solved by trying everything.
// It shares only the numbering of actions and places with the search that it checks.
//
// A state is {loose, home, crossed}: two sets of the board's cards as bits, and a set of places.

import { DECK_SIZE, KING, rankOf } from '../../../generator/runtime/rules/cards.js';
import { HOME, TABLE } from '../../../generator/runtime/rules/places.js';
import { GO_HOME, Pairs, TWIN } from '../../../generator/runtime/solver/twins/pairs.js';

export const keyOf = ({ loose, home, crossed }) => `${loose} ${home} ${crossed}`;

/** Each card's twin and places under some rules. */
class Deck {
  constructor(rules) {
    const pairs = rules.shared(Pairs);
    const { codeOf } = pairs;
    this.twins = codeOf.map((code) => codeOf.indexOf(code ^ TWIN));
    this.pairPlace = (card) => pairs.pairOf[codeOf[card]];
    this.landingPlace = (card) =>
      rankOf(card) === KING ? pairs.emptyColumns : this.pairPlace(rules.parents[card][0]);
    this.isFirstTwin = (card) => codeOf[card] < TWIN;
    this.parentWhen = (card, isCrossed) =>
      rules.parents[card].find(
        (parent) => (this.isFirstTwin(parent) !== this.isFirstTwin(card)) === isCrossed,
      );
    this.copiesOf = (card) => rules.cards.filter((other) => (other - card) % DECK_SIZE === 0);
  }
}

/** The states of one small board. */
export class States {
  #games = new Map();

  constructor(start, { ownRuns = true } = {}) {
    const { rules } = start;
    Object.assign(this, { start, rules, pairs: rules.shared(Pairs), deck: rules.shared(Deck) });
    this.ownRuns = ownRuns;
    this.cards = this.pairs.codeOf
      .map((_, card) => card)
      .filter((card) => start.under[card] !== HOME);
    this.bits = this.pairs.codeOf.map((_, card) =>
      this.cards.includes(card) ? 1 << this.cards.indexOf(card) : 0,
    );
    this.first = this.ofPosition(start);
  }

  #setOf(test) {
    return this.cards.filter(test).reduce((set, card) => set | this.bits[card], 0);
  }

  /** Places whose children are not both settled are never crossed. */
  #state(loose, home, crossed) {
    const state = { loose, home, crossed: this.pairs.none };
    for (const card of crossed ? this.cards : []) {
      if (this.isTied(state, card)) state.crossed |= crossed & this.deck.landingPlace(card);
    }
    return state;
  }

  ofPosition({ under, isHidden }) {
    const isSettled = (card) =>
      under[card] === TABLE
        ? rankOf(card) === KING
        : under[card] !== HOME && this.rules.fits(card, under[card]) && !isHidden[under[card]];
    const crossing = this.cards.filter((card) => under[card] === this.deck.parentWhen(card, true));
    return this.#state(
      this.#setOf((card) => under[card] !== HOME && !isSettled(card)),
      this.#setOf((card) => under[card] === HOME),
      crossing.reduce((places, card) => places | this.deck.landingPlace(card), this.pairs.none),
    );
  }

  ofSearch({ looseA, looseB, homeA, homeB, crossed }) {
    const among = (wordA, wordB) =>
      this.#setOf(
        (card) => (this.deck.isFirstTwin(card) ? wordA : wordB) & this.deck.pairPlace(card),
      );
    return this.#state(among(looseA, looseB), among(homeA, homeB), crossed);
  }

  /** The words of the search's own state that a nogood reads. */
  toSearch(state) {
    const loose = [this.pairs.none, this.pairs.none];
    const home = [this.pairs.allPairs, this.pairs.allPairs];
    for (const card of this.cards) {
      const word = this.deck.isFirstTwin(card) ? 0 : 1;
      if (this.isLoose(state, card)) loose[word] |= this.deck.pairPlace(card);
      if (!this.isHome(state, card)) home[word] &= ~this.deck.pairPlace(card);
    }
    const { crossed } = state;
    return { looseA: loose[0], looseB: loose[1], homeA: home[0], homeB: home[1], crossed };
  }

  isLoose(state, card) {
    return (state.loose & this.bits[card]) !== 0;
  }

  isHome(state, card) {
    return (~state.home & this.bits[card]) === 0;
  }

  isSettled(state, card) {
    return !this.isLoose(state, card) && !this.isHome(state, card);
  }

  isTied(state, card) {
    return (
      rankOf(card) < KING &&
      this.isSettled(state, card) &&
      this.isSettled(state, this.deck.twins[card])
    );
  }

  isCovered(state, card) {
    return this.start.over[card] >= 0 && this.isLoose(state, this.start.over[card]);
  }

  isFree(state, card) {
    return !this.isHome(state, card) && !this.isCovered(state, card);
  }

  afterLanding(state, card, isCrossed) {
    const crossed = state.crossed | (isCrossed ? this.deck.landingPlace(card) : this.pairs.none);
    return { loose: state.loose & ~this.bits[card], home: state.home, crossed };
  }

  afterGoingHome(state, card) {
    const crossed = state.crossed & ~this.deck.landingPlace(card);
    return { loose: state.loose & ~this.bits[card], home: state.home | this.bits[card], crossed };
  }

  /** With no argument, the real game. */
  game({ counted = this.pairs.allPlaces, loopChecked = this.pairs.allPlaces } = {}) {
    const name = `${counted} ${loopChecked}`;
    if (!this.#games.has(name)) this.#games.set(name, new Game(this, counted, loopChecked));
    return this.#games.get(name);
  }
}

/** The game G(counted, loopChecked). */
class Game {
  #wins = new Map();
  #reachable;

  constructor(states, counted, loopChecked) {
    const { rules, pairs, deck } = states;
    Object.assign(this, { states, counted, loopChecked, rules, pairs, deck });
  }

  wins(state) {
    if (state.loose === 0) return true;
    const key = keyOf(state);
    if (!this.#wins.has(key)) {
      const wins = this.steps(state).some(({ next }) => this.wins(next));
      this.#wins.set(key, wins);
    }
    return this.#wins.get(key);
  }

  get reachable() {
    if (!this.#reachable) {
      const found = new Map([[keyOf(this.states.first), this.states.first]]);
      for (const state of found.values()) {
        for (const { next } of this.steps(state)) found.set(keyOf(next), next);
      }
      this.#reachable = [...found.values()];
    }
    return this.#reachable;
  }

  /** Each legal action, with the state that it leads to. */
  steps(state) {
    const { states } = this;
    const steps = [];
    for (const card of states.cards) {
      if (this.#mayGoHome(state, card)) {
        steps.push({
          action: this.pairs.codeOf[card] + GO_HOME,
          next: states.afterGoingHome(state, card),
        });
      }
      if (!states.isLoose(state, card)) continue;
      const hasVariants = rankOf(card) < KING && states.isSettled(state, this.deck.twins[card]);
      for (const isCrossed of hasVariants ? [false, true] : [false]) {
        if (!this.#mayLand(state, card, isCrossed)) continue;
        steps.push({
          action: this.pairs.codeOf[card],
          next: states.afterLanding(state, card, isCrossed),
        });
      }
    }
    return steps;
  }

  dominates(better, worse) {
    const { states } = this;
    return states.cards.every((card) => {
      if (states.isLoose(better, card)) return states.isLoose(worse, card);
      if (states.isHome(better, card)) {
        const isWanted = this.rules.children[card].some((child) => !states.isHome(better, child));
        return (
          !(this.counted & this.deck.pairPlace(card) && isWanted) || states.isHome(worse, card)
        );
      }
      const place = this.deck.landingPlace(card);
      if (!(this.counted & place)) return !states.isHome(worse, card);
      const liesAlike = !((better.crossed ^ worse.crossed) & place & this.loopChecked);
      return states.isSettled(worse, card) && (liesAlike || !states.isTied(better, card));
    });
  }

  #mayGoHome(state, card) {
    const { states } = this;
    if (!states.isFree(state, card)) return false;
    const isCounted = this.counted & this.deck.pairPlace(card);
    const copiesHome = (it) =>
      this.deck.copiesOf(it).filter((copy) => states.isHome(state, copy)).length;
    if (rankOf(card) > 1 && copiesHome(card - 1) <= (isCounted ? copiesHome(card) : 0))
      return false;
    if (!isCounted) return true;
    const children = this.rules.children[card].filter((child) => states.isSettled(state, child));
    if (children.length >= 1 + Number(states.isFree(state, this.deck.twins[card]))) return false;
    if (children.length === 0 || !(this.loopChecked & this.deck.pairPlace(card))) return true;
    return this.#hasWayDown(state, this.deck.twins[card], children);
  }

  #mayLand(state, card, isCrossed) {
    const { states } = this;
    const { start, cards } = states;
    if (start.isHidden[card] && states.isCovered(state, card)) return false;
    const isCounted = this.counted & this.deck.landingPlace(card);
    if (rankOf(card) === KING) {
      const headsColumn = (other) =>
        states.isLoose(state, other)
          ? start.under[other] === TABLE
          : isCounted && rankOf(other) === KING && states.isSettled(state, other);
      return cards.filter(headsColumn).length < start.tops.length;
    }
    const parents = this.rules.parents[card].filter((parent) =>
      isCounted ? states.isFree(state, parent) : !states.isCovered(state, parent),
    );
    const ownRun = [];
    for (let low = card; states.ownRuns && states.isCovered(state, low); low = start.over[low]) {
      ownRun.push(start.over[low]);
    }
    if (parents.every((parent) => ownRun.includes(parent))) return false;
    const twin = this.deck.twins[card];
    if (isCounted && states.isSettled(state, twin) && parents.length < 2) return false;
    if (!(this.loopChecked & this.deck.landingPlace(card))) return true;
    if (!states.isSettled(state, twin)) {
      return parents.some((parent) => this.#hasWayDown(state, parent, [card]));
    }
    const pin = { card: twin, parent: this.deck.parentWhen(twin, isCrossed) };
    return (
      this.#hasWayDown(state, twin, [], pin) &&
      this.#hasWayDown(state, this.deck.parentWhen(card, isCrossed), [card], pin)
    );
  }

  #hasWayDown(state, card, avoided, pin) {
    if (card === TABLE) return true;
    if (avoided.includes(card)) return false;
    return this.#supports(state, card, pin).some((below) =>
      this.#hasWayDown(state, below, [...avoided, card], pin),
    );
  }

  /** What the card may lie on. */
  #supports(state, card, pin) {
    const { states } = this;
    if (states.isLoose(state, card)) return [states.start.under[card]];
    if (rankOf(card) === KING || !(this.loopChecked & this.deck.landingPlace(card))) return [TABLE];
    if (card === pin?.card) return [pin.parent];
    const isCrossed = Boolean(state.crossed & this.deck.landingPlace(card));
    if (states.isTied(state, card)) return [this.deck.parentWhen(card, isCrossed)];
    return this.rules.parents[card].filter((parent) => states.isFree(state, parent));
  }
}
