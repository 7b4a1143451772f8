// The panel on the table: the kind of deal, the switch for the next one, and a sheet with the rest.

import { isGrade } from '../session/new-deal.js';
import { writeText } from '../session/storage.js';
import { create, loadStyles } from '../table/elements.js';
import { connectKindSwitch } from '../table/kind-switch.js';
import { choiceKey, choicesOf } from './game.js';

/** @typedef {import('../session/session.js').SessionGame} SessionGame */

/** @param {SessionGame} game @param {Partial<import('../session/session.js').Choices>} change */
function choose({ meta: { id }, session }, change) {
  const { kind, fairHints } = { ...choicesOf(id), ...change };
  writeText(choiceKey(id), JSON.stringify({ version: 1, kind, fairHints: fairHints || undefined }));
  session.followChoices();
}

/** @param {SessionGame} game @param {string[]} kinds */
const kindButtons = ({ session: { words } }, kinds) =>
  kinds.map((kind) => create('button', { type: 'button', 'data-kind': kind }, words.say(kind)));

/** @param {SessionGame} game @param {import('../table/overlay.js').Overlay} overlay @param {() => void} onChoice */
function openSheet(game, overlay, onChoice) {
  const [{ id }, { session }] = [game.meta, game];
  const { words } = session;
  const kinds = kindButtons(game, ['winnable', 'random', 'easy', 'medium', 'hard']);
  const group = create('div', { role: 'group', 'aria-label': words.say('nextDeal') }, ...kinds);
  connectKindSwitch(
    group,
    () => choicesOf(id).kind,
    (kind) => {
      choose(game, { kind });
      onChoice();
    },
  );
  const fair = create('input', { type: 'checkbox', name: 'fairHints' });
  fair.checked = choicesOf(id).fairHints;
  fair.onchange = () => choose(game, { fairHints: fair.checked });
  const grade = create(
    'button',
    { type: 'button', class: 'ask-grade', 'aria-live': 'polite' },
    words.say('askGrade'),
  );
  grade.onclick = async () => {
    grade.textContent = words.say('thinking');
    grade.textContent = await session.gradeText();
  };
  const closer = create(
    'button',
    { type: 'button', class: 'close-sheet', 'aria-label': words.say('close') },
    '×',
  );
  const heading = create('p', {}, words.say('nextDeal'), closer);
  const sheet = create(
    'div',
    {},
    heading,
    group,
    create('label', {}, fair, words.say('fairHints')),
    grade,
  );
  overlay.open({
    name: 'choices-sheet',
    label: words.say('moreChoices'),
    children: [sheet],
    choices: [...kinds, fair, grade],
    closer,
    first: kinds.findIndex(({ dataset }) => dataset.kind === choicesOf(id).kind),
    arrange() {},
  });
}

/**
 * @param {SessionGame} game @param {HTMLElement} panel @param {import('../table/overlay.js').Overlay} overlay
 * @returns {() => void} To call on each redraw, as restoring a backup may have changed the choice.
 */
export function fillPanel(game, panel, overlay) {
  const [{ id }, { words, kindText }] = [game.meta, game.session];
  const more = create('button', {
    type: 'button',
    id: 'next-deal',
    class: 'more-choices',
    title: words.say('moreChoices'),
    'aria-haspopup': 'dialog',
  });
  const group = create(
    'div',
    { role: 'group', 'aria-label': words.say('nextDeal') },
    ...kindButtons(game, ['winnable', 'random']),
  );
  const showKind = connectKindSwitch(
    group,
    () => choicesOf(id).kind,
    (kind) => {
      choose(game, { kind });
      refresh();
      game.emit('message', words.say(kind === 'random' ? 'nextRandom' : 'nextWinnable'));
    },
  );
  const refresh = () => {
    const { kind } = choicesOf(id);
    showKind();
    const text = `${words.say(isGrade(kind) ? kind : 'nextDeal')}\u00A0▾`;
    if (more.textContent !== text) more.textContent = text;
    more.classList.toggle('is-chosen', isGrade(kind));
  };
  group.prepend(more);
  more.onclick = () => openSheet(game, overlay, refresh);
  const line = create('p', { id: 'deal-kind' }, kindText);
  const box = panel.appendChild(create('div', { class: 'kind-panel', hidden: '' }, line, group));
  loadStyles().then(() => box.removeAttribute('hidden'));
  refresh();
  return refresh;
}
