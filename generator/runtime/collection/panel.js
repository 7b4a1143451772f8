// Our panel on the collection's table. It names this deal's kind, has a switch for the next deal's,
// and opens a sheet with the other choices.

import { goHome } from '../host/home-screen.js';
import { isSought } from '../session/new-deal.js';
import { create, createCloseButton, loadStyles } from '../table/elements.js';
import { connectKindSwitch } from '../table/kind-switch.js';
import { choicesOf, choose } from './choices.js';
import { bringBack, keptGames, takeNews } from './saves.js';

/** @typedef {import('../session/session.js').SessionGame} SessionGame */
/** @typedef {import('../session/session.js').GameClass} GameClass */

/** @param {SessionGame} game @param {string[]} kinds */
const kindButtons = ({ session: { words } }, kinds) =>
  kinds.map((kind) => create('button', { type: 'button', 'data-kind': kind }, words.say(kind)));

/** @param {GameClass} Cls @param {() => void} openSave @returns {HTMLElement[]} A line for each. */
function linesOnKeptGames(Cls, openSave) {
  const { words } = Cls.parts;
  const games = keptGames(Cls);
  const lines = games.map(({ deal, refusal }, index) => {
    const key = refusal === undefined ? 'unfinished' : refusal ? 'otherMove' : 'otherRules';
    const line = create('p', { class: 'kept-game' }, words.say(key, { deal, n: refusal ?? 0 }));
    if (refusal !== undefined) return line;
    line.appendChild(create('button', { type: 'button' }, words.say('resume'))).onclick = () => {
      goHome();
      bringBack(Cls, index);
      openSave();
    };
    return line;
  });
  const isAnyRefused = games.some(({ refusal }) => refusal !== undefined);
  return isAnyRefused ? [create('p', {}, words.say('rulesChanged')), ...lines] : lines;
}

/**
 * @param {SessionGame} game @param {import('../table/overlay.js').Overlay} overlay
 * @param {() => void} onChoice @param {GameClass} RulesGame
 */
function openSheet(game, overlay, onChoice, RulesGame) {
  const [{ id }, { session }] = [game.meta, game];
  const { words } = session;
  const kinds = kindButtons(game, ['winnable', 'no-luck', 'random', 'easy', 'medium', 'hard']);
  const group = create('div', { role: 'group', 'aria-label': words.say('nextDeal') }, ...kinds);
  const promise = create('p', {});
  const showPromise = () => {
    promise.textContent = choicesOf(id).kind === 'no-luck' ? words.say('helpNoLuck') : '';
  };
  showPromise();
  /** @param {string} kind */
  const onKind = (kind) => {
    choose(game, kind === 'no-luck' ? { kind, fairHints: true } : { kind });
    switches[0].checked = choicesOf(id).fairHints;
    showPromise();
    onChoice();
  };
  connectKindSwitch(group, () => choicesOf(id).kind, onKind);
  const switches = /** @type {const} */ (['fairHints', 'plainFaces']).map((name) => {
    const box = create('input', { type: 'checkbox', name });
    box.checked = Boolean(choicesOf(id)[name]);
    box.onchange = () => {
      choose(game, { [name]: box.checked });
      onChoice();
    };
    return box;
  });
  const attributes = { type: 'button', class: 'ask-grade', 'aria-live': 'polite' };
  const grade = create('button', attributes, words.say('askGrade'));
  grade.onclick = async () => {
    grade.textContent = words.say('thinking');
    grade.textContent = await session.gradeText();
  };
  const closeButton = createCloseButton('close-sheet', words, '×');
  const heading = create('p', {}, words.say('nextDeal'), closeButton);
  const labels = switches.map((box) => create('label', {}, box, words.say(box.name)));
  const kept = linesOnKeptGames(RulesGame, Reflect.get(game.constructor, 'openByTile'));
  overlay.open({
    name: 'choices-sheet',
    label: words.say('moreChoices'),
    children: [create('div', {}, ...kept, heading, group, promise, ...labels, grade)],
    choices: [
      ...kinds,
      ...switches,
      grade,
      ...kept.flatMap((line) => [...line.querySelectorAll('button')]),
    ],
    closeButton,
    focusIndex: kinds.findIndex(({ dataset }) => dataset.kind === choicesOf(id).kind),
    arrange() {},
  });
}

/**
 * @param {SessionGame} game @param {HTMLElement} panel
 * @param {import('../table/overlay.js').Overlay} overlay @param {GameClass} RulesGame
 * @returns {() => void} Call it on each redraw, as restoring a backup may have changed the choices.
 */
export function fillPanel(game, panel, overlay, RulesGame) {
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
    const { kind, plainFaces = false } = choicesOf(id);
    overlay.table.classList.toggle('plain-faces', plainFaces);
    showKind();
    const text = `${words.say(isSought(kind) ? kind : 'nextDeal')}\u00A0▾`;
    if (more.textContent !== text) more.textContent = text;
    more.classList.toggle('is-chosen', isSought(kind));
  };
  group.prepend(more);
  const open = () => openSheet(game, overlay, refresh, RulesGame);
  more.onclick = open;
  const line = create('p', { id: 'deal-kind' }, kindText);
  const box = panel.appendChild(create('div', { class: 'kind-panel', hidden: '' }, line, group));
  loadStyles().then(() => {
    box.removeAttribute('hidden');
    if (box.isConnected && takeNews(RulesGame)) open();
  });
  refresh();
  return refresh;
}
