// The controls for the player's settings.

import { connectKindSwitch } from '../../../generator/runtime/table/kind-switch.js';
import { setSoundEnabled } from '../sound.js';
import { addressWith, asked, showInAddress } from './address.js';
import { all, byId, onClick } from './dom.js';
import { loadText } from './language.js';
import { keepOffline } from './offline.js';
import { pageText, showText } from './words.js';

/** @param {import('./app.js').App} app */
export function connectSettings(app) {
  const { preferences, renderer, site } = app.page;
  const chooseKind = (/** @type {string} */ kind) => preferences.set('kind', kind);
  const showKind = connectKindSwitch(byId('kinds'), () => preferences.values.kind, chooseKind);
  const show = () => {
    showKind();
    setSoundEnabled(preferences.values.sound);
    byId('btn-sound').setAttribute('aria-pressed', String(preferences.values.sound));
    for (const [name, value] of Object.entries(preferences.values)) {
      if (name === 'language') continue;
      const shown = typeof value === 'boolean' ? { checked: value } : { value };
      for (const control of all(`#settings [name="${name}"]`)) Object.assign(control, shown);
    }
  };
  show();
  preferences.onChange = () => {
    show();
    renderer.relayout();
    app.session.followChoices();
  };
  onClick('btn-sound', () => preferences.set('sound', !preferences.values.sound));
  byId('settings').addEventListener('change', (event) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (event.target);
    if (name === 'language') chooseLanguage(value);
    else preferences.set(name, type === 'checkbox' ? checked : value);
  });
  byId('games').addEventListener('change', ({ target }) => {
    location.replace(
      addressWith({
        game: /** @type {HTMLSelectElement} */ (target).value,
        deal: null,
        moves: null,
      }),
    );
  });
  // A brand's own colour leaves nothing to choose.
  for (const name of ['table', 'back']) {
    const isBranded = getComputedStyle(document.body).getPropertyValue(`--yukon-${name}`) !== '';
    byId(`${name}-colour`).classList.toggle('hidden', isBranded);
  }

  /** @param {string} lang */
  async function chooseLanguage(lang) {
    try {
      showText(app.page, await loadText(site, lang));
    } catch {
      Object.assign(all('#languages select')[0], { value: document.documentElement.lang });
      return app.notice.stand(pageText('notFetched'));
    }
    preferences.set('language', lang);
    if (asked('lang') !== null) showInAddress({ lang });
    app.retell();
    keepOffline(site, lang).catch(() => {});
  }
}
