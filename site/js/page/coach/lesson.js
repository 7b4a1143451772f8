// A lesson of a few moves on the table. It has a game of its own, of which nothing is saved or counted.

import { cardOf } from '../../../../generator/runtime/session/snapshots.js';
import { pageText, words } from '../words.js';
import { planLesson } from './lesson-plan.js';
import { barButton, borrowTable, say } from './loan.js';

/** @param {import('../app.js').App} app */
export function openLesson(app) {
  const { rules } = /** @type {NonNullable<typeof app.state.dealer.parts>} */ (
    app.state.dealer.parts
  ).solver;
  const { deal, steps } = planLesson(rules);
  const [show, play] = [
    barButton('lesson-show', '›', 'showMe'),
    barButton('lesson-play', '▶\uFE0E', 'play'),
  ];
  const { game, aids } = borrowTable(app, deal, { name: 'lesson', buttons: [show, play], onMove });
  const { session } = game;
  const { pileMoveOf, moveOf, perform } = session.piles;

  /** @type {Parameters<typeof borrowTable>[2]['onMove']} */
  function onMove({ f = 'stock', i = 0, to = f }, make) {
    const wanted = steps[game.moves]?.move;
    const tried = moveOf(game, { from: game.pile(f), idx: i, to: game.pile(to) });
    const isWanted = tried.card === wanted?.card && tried.onto === wanted.onto;
    if (isWanted) make();
    teach(!isWanted);
  }

  function teach(hasStrayed = false) {
    const step = steps[game.moves];
    session.suggest(step?.move ?? null);
    show.toggleAttribute('disabled', !step);
    play.classList.toggle('primary', !step);
    if (!step) {
      play.focus();
      return say(pageText(rules.goal.takesSingleCards ? 'lessonEnd' : 'lessonEndRuns'));
    }
    const { topic, move } = step;
    const { phrases } = session;
    const point = topic === 'lessonFit' ? phrases.needs(cardOf(game, move.card)) : pageText(topic);
    const order = phrases.move(pileMoveOf(game, move));
    say(
      `${game.moves + 1}/${steps.length} · ${words.sentences([hasStrayed ? pageText('lessonStray') : point, order])}`,
    );
  }

  show.onclick = () => perform(game, pileMoveOf(game, steps[game.moves].move));
  play.onclick = () => app.endReview();
  // After the reason for a refusal, the player still needs to know what to do.
  game.on(
    'message',
    (text) =>
      steps[game.moves] &&
      say(words.sentences([text, session.phrases.move(pileMoveOf(game, steps[game.moves].move))])),
  );
  teach();
  aids.cursor.focus();
}
