import { failure, warning } from '../finding.js';
import { buildsFoundations } from '../progress.js';
import { tryStep } from './legal-steps.js';

/** @type {import('../run.js').Check} */
export function collect(session) {
  let hasCollected = false;
  return {
    *atState() {
      const { game } = session;
      const isOffered = game.meta?.hasAutoCollect;
      if (game.won && isOffered && !hasCollected) {
        const message = 'Collect moves nothing in a whole game, yet meta.hasAutoCollect is true';
        yield warning('idle-collect', message);
      }
      if (hasCollected && game.moves % 3 > 0) return;
      const putBack = session.bookmark();
      const limit = 10 * game.cards.length;
      for (let count = 0; !game.won; count++) {
        const step = yield* tryStep(session, 'collect', 'Collect');
        if (!step.answer) break;
        hasCollected = true;
        if (isOffered === false) {
          yield warning('idle-collect', 'Collect works, but meta.hasAutoCollect hides it');
        }
        if (step.drop && step.drop.to.kind !== 'foundation' && buildsFoundations(game)) {
          yield warning(
            'idle-collect',
            'Collect sends a card elsewhere than home',
            '',
            step.drop.to.id,
          );
        }
        if (!step.hasMoved || count === limit) {
          const actual = step.hasMoved ? `true ${limit} times` : 'true with no move';
          yield failure('Collect never ends', 'false once nothing is left to collect', actual);
          break;
        }
      }
      putBack();
    },
  };
}
