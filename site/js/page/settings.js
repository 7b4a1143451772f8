// The controls for the player's settings.

import { connectKindSwitch } from '../../../generator/runtime/table/kind-switch.js';
import { setSoundEnabled } from '../sound.js';
import { addressWith, asked, showInAddress } from './address.js';
import { closeDialogs } from './dialogs.js';
import { all, byId, enable, onClick } from './dom.js';
import { loadText, textPath } from './language.js';
import { reportMissingPart } from './missing-part.js';
import { keepOffline } from './offline.js';
import { showText } from './words.js';

/** @param {import('./app.js').App} app */
export function connectSettings(app) {
  const { preferences, renderer, site } = app.page;
  /** @param {string} kind */
  const chooseKind = (kind) => {
    preferences.set('kind', kind);
    if (kind === 'no-luck') preferences.set('fairHints', true); // Its promise is about those.
  };
  const showKind = connectKindSwitch(byId('kinds'), () => preferences.values.kind, chooseKind);
  const show = () => {
    showKind();
    const isNoLuck = preferences.values.kind === 'no-luck' && app.state.dealer.parts;
    byId('kind-note').classList.toggle('hidden', !isNoLuck);
    const hasSound = preferences.values.sound && !app.interruption.isSilent;
    setSoundEnabled(hasSound);
    byId('btn-sound').setAttribute('aria-pressed', String(hasSound));
    enable('btn-sound', !app.interruption.isSilent);
    for (const [name, value] of Object.entries(preferences.values)) {
      if (name === 'language') continue;
      const shown = typeof value === 'boolean' ? { checked: value } : { value };
      for (const control of all(`#settings [name="${name}"]`)) Object.assign(control, shown);
    }
  };
  show();
  app.interruption.onChange = show;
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
        rules: null,
        options: null,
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
      showText(app.page, await loadText(lang));
    } catch {
      Object.assign(all('#languages select')[0], { value: document.documentElement.lang });
      closeDialogs();
      return reportMissingPart(app, [textPath(lang)]);
    }
    preferences.set('language', lang);
    if (asked('lang') !== null) showInAddress({ lang });
    app.retell();
    keepOffline(site, lang).catch(() => {});
  }
}
