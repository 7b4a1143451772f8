// The menu's lists of a module's options. A choice opens that game, as the list of games does.

import { create } from '../../../generator/runtime/table/elements.js';
import { addressWith } from './address.js';
import { byId } from './dom.js';
import { GameOptions } from './game-options.js';

/**
 * An arrow key changes a list's value at each step, so then the choice waits for Enter or Tab.
 * @param {HTMLSelectElement} list @param {() => void} choose
 */
function onChoice(list, choose) {
  let isStepping = false;
  list.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter' && isStepping) choose();
    isStepping = key.startsWith('Arrow');
  });
  list.addEventListener('pointerdown', () => {
    isStepping = false;
  });
  list.addEventListener('change', () => isStepping || choose());
  list.addEventListener('blur', choose);
}

/** @param {import('./main.js').Page} page @param {Record<string, string[]>} labels */
export function showOptions({ options, preferences }, labels) {
  const { game, chosen } = options;
  const rows = game.options.map(([key, values], i) => {
    const [label, ...names] = labels[key];
    const list = create('select', { name: `option-${key}` });
    list.append(
      ...names.map((name, at) => new Option(name, `${values[at]}`, false, at === chosen[i].index)),
    );
    onChoice(list, () => {
      const { text } = new GameOptions(game, `${options.text}~${key}.${list.value}`);
      if (text === options.text) return;
      preferences.set(`options.${game.id}`, text);
      location.replace(addressWith({ options: text, deal: null, moves: null }));
    });
    return create('label', { class: 'choice' }, label, list);
  });
  byId('game-options').replaceChildren(...rows);
  const inPlay = chosen.map(({ key, index }) => `${labels[key][0]}: ${labels[key][index + 1]}`);
  byId('statistics-options').replaceChildren(...inPlay.map((text) => create('p', {}, text)));
}
