// The twins search in test mode: each nogood and each bar is checked by exhaustion as it is made.

import assert from 'node:assert/strict';
import { isLegal, playInPlace } from '../../../generator/runtime/rules/moves.js';
import { Position } from '../../../generator/runtime/rules/position.js';
import { Solver } from '../../../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../../../generator/runtime/solver/twins/search.js';
import { formatBoard, YUKON } from './boards.mjs';
import { keyOf, States } from './easier-games.mjs';

/** Far more than any small board needs, so a search that gets here is going round in circles. */
const MOST_NODES = 20000;
/** With nothing learnt, each restart repeats the work of the last. */
const MOST_UNPRUNED_NODES = 10 ** 6;

/** Lemma 11, for every state that the nogood's game can reach with its loop rule off. */
function checkNogood(states, nogoods, nogood) {
  const reason = nogoods.reasonOf(nogood);
  for (const state of states.game({ counted: reason.counted, loopChecked: states.pairs.none })
    .reachable) {
    state.words ??= states.toSearch(state);
    if (!nogoods.matches(nogood, state.words)) continue;
    assert(!states.game(reason).wins(state), 'a nogood matches a state that can be won');
  }
}

/** Lemmas 5 to 8, for every sequence of actions that does not lift the bar. */
function checkBar(states, bar, state, seen) {
  if (seen.has(keyOf(state))) return;
  seen.add(keyOf(state));
  const game = states.game(bar);
  for (const { action, next } of game.steps(state)) {
    if (action === bar.action) assert(!game.wins(next), 'a barred action wins');
    else if (!bar.liftedBy.has(action)) checkBar(states, bar, next, seen);
  }
}

export function assertWins(rules, board, line) {
  const position = new Position(rules, board);
  for (const move of line) {
    assert(isLegal(position, move), 'a line has an illegal move');
    playInPlace(position, move);
  }
  assert(position.isWon, 'a line does not win');
}

/** Runs a check, and names the board and the settings if it fails. */
export function naming(board, settings, check) {
  try {
    return check();
  } catch (error) {
    error.message += ` in "${formatBoard(board)}" with ${JSON.stringify(settings)}`;
    throw error;
  }
}

/** Solves a small board, and throws at the first false claim. Returns how many were checked. */
export function audit(board, options = {}, rules = YUKON) {
  const states = new States(new Position(rules, board), options);
  const seenByBar = new Map();
  let nogoodCount = 0;

  class AuditedSearch extends TwinsSearch {
    constructor(...parameters) {
      super(...parameters);
      const { nogoods } = this;
      const learn = nogoods.learn.bind(nogoods);
      nogoods.learn = (lost, reason) => {
        const nogood = learn(lost, reason);
        assert(nogoods.matches(nogood, this.state), 'a nogood misses its own dead end');
        checkNogood(states, nogoods, nogood);
        nogoodCount++;
        return nogood;
      };
    }

    advance() {
      const actions = new Set(this.bars.map(({ action }) => action));
      assert(actions.size === this.bars.length, 'an action is barred twice');
      for (const bar of this.bars) {
        if (!seenByBar.has(bar)) seenByBar.set(bar, new Set());
        const [state, seen] = [states.ofSearch(this.state), seenByBar.get(bar)];
        const isNewOrInherited = seen.size === 0 || seen.has(keyOf(state));
        checkBar(states, bar, state, seen);
        assert(isNewOrInherited, 'a bar is used in a state that it was not proved for');
      }
      super.advance();
    }
  }

  return naming(board, options, () => {
    const search = new Solver(rules, AuditedSearch).search(board, options);
    const truth = states.game().wins(states.first) ? 'won' : 'lost';
    const nodes = options.pruning === false ? MOST_UNPRUNED_NODES : MOST_NODES;
    assert(search.run(nodes) === truth, `the verdict is ${search.verdict}, not ${truth}`);
    if (truth === 'won') assertWins(rules, board, search.line);
    return { verdict: truth, nogoods: nogoodCount, bars: seenByBar.size };
  });
}
