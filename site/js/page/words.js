// The page's text, in the language in use.

import { Words } from '../../../generator/runtime/session/words.js';
import { all, byId } from './dom.js';
import { useHostWords } from './host-words.js';
import { showOptions } from './option-controls.js';

/** @typedef {import('./site.js').SiteText & {lang: string}} Text */

export const words = new Words();

/** @param {string} key @param {Record<string, string | number>} [values] */
export const pageText = (key, values) => words.say(key, values);

/** @param {import('./main.js').Page} page @param {Text} text */
export function showText(page, { lang, TEXT, GAMES }) {
  const { site, state } = page;
  const { Cls, parts } = state.dealer;
  for (const each of [words, parts?.words]) each?.use(lang, TEXT);
  document.documentElement.lang = lang;
  for (const element of all('[data-text]'))
    element.textContent = pageText(element.dataset.text ?? '');
  for (const element of all('[data-label]')) {
    element.setAttribute('aria-label', pageText(element.dataset.label ?? ''));
    if (element.matches('#masthead *')) element.title = pageText(element.dataset.label ?? '');
  }
  const [before, ...after] = pageText('dealNumber').split('{deal}');
  byId('deal-line').replaceChildren(before, byId('deal-number'), ...after);

  const listing = GAMES.find(({ id }) => id === Cls.meta.id) ?? GAMES[0];
  const { name, help } = listing;
  showOptions(page, listing.options ?? {});
  useHostWords(listing, page.options, TEXT);
  const titles = site.title && GAMES.length === 1 ? [site.title] : [name, site.title];
  document.title = site.title || name;
  showTitle(titles.filter(Boolean).join(' · '));
  byId('rules').innerHTML = help; // Escaped by the build, or a module's own HTML.
  offer(
    'games',
    GAMES.map((game) => new Option(game.name, game.id)),
    Cls.meta.id,
  );
  offer(
    'languages',
    site.languages.map((tag) => new Option(ownName(tag), tag)),
    lang,
  );
}

/** @param {string} title One that does not fit beside the figures gets a row of its own. */
function showTitle(title) {
  const [masthead, heading] = [byId('masthead'), all('h1')[0]];
  heading.textContent = title;
  heading.classList.remove('is-waiting');
  const measure = () => {
    masthead.classList.remove('has-long-title');
    const lineHeight = Number.parseFloat(getComputedStyle(heading).lineHeight);
    masthead.classList.toggle('has-long-title', heading.offsetHeight > 1.5 * lineHeight);
  };
  queueMicrotask(measure); // Once the figures beside it have their text.
  window.onresize = measure;
}

/** @param {string} id @param {HTMLOptionElement[]} options @param {string} chosen */
function offer(id, options, chosen) {
  for (const option of options) option.selected = option.value === chosen;
  all(`#${id} select`)[0].replaceChildren(...options);
  byId(id).classList.toggle('hidden', options.length < 2);
}

/** @param {string} tag A language's name in that language. */
function ownName(tag) {
  const name = new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}
