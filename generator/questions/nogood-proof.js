// Turns a loss by the twins search into nogoods that can be checked one at a time. The search also
// relies on bars and on its relaxation. Here it only suggests each nogood, and then every action
// from that nogood's state gets a nogood of its own.

import { DECK, KING } from '../runtime/rules/cards.js';
import { defaultOptions } from '../runtime/solver/solver.js';
import { Actions } from '../runtime/solver/twins/actions.js';
import { Nogoods } from '../runtime/solver/twins/nogoods.js';
import { ACTION_COUNT, TWIN } from '../runtime/solver/twins/pairs.js';
import { TwinsSearch } from '../runtime/solver/twins/search.js';
import { State } from '../runtime/solver/twins/state.js';
import { LoopCheck } from '../runtime/solver/twins/swaps.js';

/** @typedef {import('../runtime/solver/twins/reasons.js').Reason} Reason */
/** @typedef {{state: State, game: Reason, row: number, because: Step[]}} Step */

const NODES_PER_STEP = 50;

class Prover {
  /** @type {Step[]} */
  #steps = [];
  /** The same steps' rows, in a list that is quicker to scan. @type {number[]} */
  #rows = [];
  #proved;

  /** @param {TwinsSearch} search It has found the game lost. @param {number} mostSteps */
  constructor(search, mostSteps) {
    this.#proved = new Nogoods(search.pairs, Infinity);
    this.search = search;
    this.mostSteps = mostSteps;
    search.options = { ...search.options, restarts: false };
    this.nodesLeft = NODES_PER_STEP * mostSteps;
  }

  /** @param {number} nogood The search's. @returns {Step | null} Null if it takes too many steps. */
  prove(nogood) {
    const [state, game] = [this.#stateOf(nogood), this.search.nogoods.reasonOf(nogood)];
    /** @type {Step[]} */
    const because = [];
    for (const next of this.#statesAfter(state, game)) {
      if (because.some(({ row }) => this.#proved.matches(row, next))) continue;
      const step = this.#known(next, game) ?? this.#refute(next, game);
      if (!step || this.#proved.matches(step.row, state)) return step;
      because.push(step);
    }
    if (this.#steps.length >= this.mostSteps) return null;
    const step = { state, game, row: this.#proved.learn(state, game), because };
    this.#steps.push(step);
    this.#rows.push(step.row);
    return step;
  }

  /** @param {number} nogood */
  #stateOf(nogood) {
    const { nogoods, layout } = this.search;
    const [first, state] = [layout.firstState, new State(layout.pairs)];
    state.copy(first);
    Object.assign(state, nogoods.setsOf(nogood));
    state.uncoverBelow(layout, first.looseA & ~state.looseA, 0);
    state.uncoverBelow(layout, first.looseB & ~state.looseB, TWIN);
    return state;
  }

  /** @param {State} state @param {Reason} game */
  #known(state, { counted, loopChecked }) {
    const [rows, proved] = [this.#rows, this.#proved];
    for (let index = rows.length - 1; index >= 0; index--) {
      if (!proved.matches(rows[index], state)) continue;
      const step = this.#steps[index];
      if (!((step.game.counted & ~counted) | (step.game.loopChecked & ~loopChecked))) return step;
    }
    return undefined;
  }

  /** @param {State} state It is lost in that game. @param {Reason} game */
  #refute(state, game) {
    const { search } = this;
    search.startFrom(state, game);
    while (search.verdict === 'unknown' && this.nodesLeft-- > 0) search.advance();
    return search.verdict === 'lost' ? this.prove(search.lastNogood) : null;
  }

  /** @param {State} state @param {Reason} game */
  #statesAfter(state, game) {
    const { relaxation, layout } = this.search;
    const [actions, loops] = [new Actions(layout.pairs), new LoopCheck(layout)];
    loops.enforced = game.loopChecked;
    relaxation.begin(state, []);
    relaxation.findActions(game.counted, actions);
    return [...Array(ACTION_COUNT).keys()].flatMap((action) => {
      if (!actions.has(action)) return [];
      return (state.hasVariants(action) ? [false, true] : [false])
        .filter((isCrossed) => loops.allows(state, action, isCrossed))
        .map((isCrossed) => state.after(layout, action, isCrossed));
    });
  }
}

/** @param {State} state @param {number} card */
function letterOf(state, card) {
  const { pairs } = state;
  const code = pairs.codeOf[card];
  if (!state.isSettled(code)) return state.isLoose(code) ? 'l' : 'h';
  return !pairs.isKing(code) && state.crossed & pairs.placeOf[code] ? 'x' : 's';
}

/** In the order of a nogood's `places`. @param {import('../runtime/solver/twins/pairs.js').Pairs} pairs */
function placesOf({ isWide, pairOf, codeOf, emptyColumns }) {
  const oneOfEachPair = isWide ? DECK : DECK.slice(0, 2 * KING);
  return [...oneOfEachPair.map((card) => pairOf[codeOf[card]]), emptyColumns];
}

/**
 * @param {import('../runtime/rules/rules.js').Rules} rules
 * @param {import('../runtime/rules/types.js').Board} board It is lost. @param {number} mostSteps
 */
export function nogoodsOf(rules, board, mostSteps) {
  const search = new TwinsSearch(rules, board, { ...defaultOptions(true), maxBytes: 2 ** 28 });
  while (search.verdict === 'unknown') search.advance();
  const last = search.verdict === 'lost' && new Prover(search, mostSteps).prove(search.lastNogood);
  if (!last) return null;
  const needed = new Set([last]);
  for (const { because } of needed) for (const step of because) needed.add(step);
  const steps = [...needed].sort((a, b) => a.row - b.row);
  const numbers = new Map(steps.map((step, number) => [step, number]));
  return steps.map(({ state, game, because }) => ({
    cards: rules.cards.map((card) => letterOf(state, card)).join(''),
    places: placesOf(search.pairs)
      .map((it) => (game.loopChecked & it ? 'b' : game.counted & it ? 'r' : '-'))
      .join(''),
    because: because.map((step) => numbers.get(step)),
  }));
}
