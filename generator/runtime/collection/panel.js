// Our panel on the collection's table. It names this deal's kind, has a switch for the next deal's,
// and opens a sheet with the other choices.

import { isGrade } from '../session/new-deal.js';
import { create, createCloseButton, loadStyles } from '../table/elements.js';
import { connectKindSwitch } from '../table/kind-switch.js';
import { choicesOf, choose } from './choices.js';

/** @typedef {import('../session/session.js').SessionGame} SessionGame */

/** @param {SessionGame} game @param {string[]} kinds */
const kindButtons = ({ session: { words } }, kinds) =>
  kinds.map((kind) => create('button', { type: 'button', 'data-kind': kind }, words.say(kind)));

/** @param {SessionGame} game @param {import('../table/overlay.js').Overlay} overlay @param {() => void} onChoice */
function openSheet(game, overlay, onChoice) {
  const [{ id }, { session }] = [game.meta, game];
  const { words } = session;
  const kinds = kindButtons(game, ['winnable', 'random', 'easy', 'medium', 'hard']);
  const group = create('div', { role: 'group', 'aria-label': words.say('nextDeal') }, ...kinds);
  /** @param {string} kind */
  const onKind = (kind) => {
    choose(game, { kind });
    onChoice();
  };
  connectKindSwitch(group, () => choicesOf(id).kind, onKind);
  const fair = create('input', { type: 'checkbox', name: 'fairHints' });
  fair.checked = choicesOf(id).fairHints;
  fair.onchange = () => choose(game, { fairHints: fair.checked });
  const attributes = { type: 'button', class: 'ask-grade', 'aria-live': 'polite' };
  const grade = create('button', attributes, words.say('askGrade'));
  grade.onclick = async () => {
    grade.textContent = words.say('thinking');
    grade.textContent = await session.gradeText();
  };
  const closeButton = createCloseButton('close-sheet', words, '×');
  const heading = create('p', {}, words.say('nextDeal'), closeButton);
  const fairLabel = create('label', {}, fair, words.say('fairHints'));
  overlay.open({
    name: 'choices-sheet',
    label: words.say('moreChoices'),
    children: [create('div', {}, heading, group, fairLabel, grade)],
    choices: [...kinds, fair, grade],
    closeButton,
    focusIndex: kinds.findIndex(({ dataset }) => dataset.kind === choicesOf(id).kind),
    arrange() {},
  });
}

/**
 * @param {SessionGame} game @param {HTMLElement} panel
 * @param {import('../table/overlay.js').Overlay} overlay
 * @returns {() => void} Call it on each redraw, as restoring a backup may have changed the choices.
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
  const kinds = kindButtons(game, ['winnable', 'random']);
  const group = create('div', { role: 'group', 'aria-label': words.say('nextDeal') }, ...kinds);
  /** @param {string} kind */
  const onKind = (kind) => {
    choose(game, { kind });
    refresh();
    game.emit('message', words.say(kind === 'random' ? 'nextRandom' : 'nextWinnable'));
  };
  const showKind = connectKindSwitch(group, () => choicesOf(id).kind, onKind);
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
