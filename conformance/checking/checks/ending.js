import { nameOf, pilesOf } from '../board.js';
import { describeError, failure, unlessMeant, unlessSame, warning } from '../finding.js';
import { areOfOneRank, areWholeRuns, isSequence } from '../orders.js';
import { HOME, isCleared, LAID_OUT } from '../progress.js';
import { stateOf } from '../session.js';

/** @typedef {import('../session.js').Session} Session */

const SECONDS = [0, 1, 45, 600, 86400];

/**
 * A win may leave cards out if they are in order: whole runs as in Scorpion, one rank as in Aces Up,
 * or one heap as in Accordion. A game that builds nothing may leave its stock and waste too.
 * @param {Session['game']} game
 */
function* judgeLeftovers(game) {
  const homes = pilesOf(game, 'foundation').filter(({ size }) => size > 0);
  /** @param {import('../session.js').Pile} home */
  const isBuilt = ({ cards }) => isSequence(cards) || areWholeRuns(cards);
  const isDiscarding =
    pilesOf(game, 'foundation').length === 1 && !areWholeRuns(homes[0]?.cards ?? []);
  const builds = homes.length > 0 && homes.every(isBuilt) && !isDiscarding;
  const isCounted = (/** @type {string} */ kind) =>
    builds ? !HOME.includes(kind) : LAID_OUT.includes(kind);
  const piles = game.piles.filter(({ kind, size }) => size > 0 && isCounted(kind));
  const left = piles.flatMap(({ cards }) => cards);
  const isHidden = piles.some((it) => it.kind !== 'stock' && it.cards.some((card) => !card.faceUp));
  const isInOrder =
    piles.every(({ cards }) => areWholeRuns(cards) || (cards.length > 1 && areOfOneRank(cards))) ||
    (!builds && areOfOneRank(left)) ||
    piles[0].size === game.cards.length;
  if (left.length === 0 || (isInOrder && !isHidden && !builds)) return;
  const named = piles.map(({ id, cards }) => `${id}: ${cards.map(nameOf).join(' ')}`).join('; ');
  const finding = failure(
    'The game is won while cards are still in play',
    'every card home, removed or in order',
    `${left.length} left, in ${named}`,
  );
  yield {
    ...unlessMeant('cards-left-at-win', finding),
    isWarning: !isHidden && (isInOrder || !builds),
  };
}

/** @param {Session} session What the host asks to show the win, and a player may still press. */
function* afterWinning(session) {
  const { game, state } = session;
  for (const seconds of SECONDS) {
    const bonus = session.call('winBonus', seconds);
    if (!Number.isFinite(bonus)) {
      yield failure('winBonus() gives no number', 'a finite number', `${bonus} for ${seconds} s`);
    }
  }
  for (const name of ['subtitle', 'serialize']) session.call(name);
  try {
    for (const name of ['hint', 'hints']) if (name in game) session.call(name);
  } catch (error) {
    yield warning(
      'weak-hints',
      'A hint throws once the game is won',
      'no hint',
      describeError(error),
    );
  }
  for (const pile of game.piles) for (const name of ['badge', 'runStart']) session.call(name, pile);
  yield* unlessSame('The game changes after it is won', state, stateOf(game));
}

/** @type {import('../run.js').Check} */
export function ending(session) {
  /** @type {string[]} */
  const line = [];
  const scores = new Set([session.game.score]);
  return {
    *atStart() {
      if (session.call('isWon'))
        yield failure('isWon() is true before the first move', false, true);
    },
    beforeStep(step) {
      const wasWon = session.game.won;
      line.push(step);
      return function* () {
        const { game, state } = session;
        scores.add(game.score);
        if (wasWon) return;
        if (!game.won) {
          if (session.call('isWon'))
            yield failure('isWon() is true, but no commit has won the game');
          else if (isCleared(game)) yield failure('The table is cleared, but isWon() is false');
          return;
        }
        yield* judgeLeftovers(game);
        yield* afterWinning(session);
        if (game.meta?.hasScore && scores.size === 1 && !session.call('winBonus', 60)) {
          yield warning('odd-score', 'The score never changes, yet meta.hasScore is true');
        }
        for (const again of ['restart', ...line]) session.perform(again);
        yield* unlessSame(
          'After Restart, the same moves do not win in the same way',
          { ...state, won: true },
          { ...session.state, won: session.game.won },
        );
      };
    },
  };
}
