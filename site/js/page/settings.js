// The controls for the player's settings.

import { connectKindSwitch } from '../runtime/table/kind-switch.js';
import { setSoundEnabled } from '../sound.js';
import { all, byId, onClick } from './dom.js';

/** @param {import('./main.js').Dealer} dealer */
export function connectSettings({ preferences, renderer }) {
  const chooseKind = (/** @type {string} */ kind) => preferences.set('kind', kind);
  const showKind = connectKindSwitch(byId('kinds'), () => preferences.values.kind, chooseKind);
  const show = () => {
    showKind();
    setSoundEnabled(preferences.values.sound);
    byId('btn-sound').setAttribute('aria-pressed', String(preferences.values.sound));
    for (const [name, value] of Object.entries(preferences.values)) {
      const shown = typeof value === 'boolean' ? { checked: value } : { value };
      for (const control of all(`#settings [name="${name}"]`)) Object.assign(control, shown);
    }
  };
  show();
  preferences.onChange = () => {
    show();
    renderer.relayout();
  };
  onClick('btn-sound', () => preferences.set('sound', !preferences.values.sound));
  byId('settings').addEventListener('change', (event) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (event.target);
    preferences.set(name, type === 'checkbox' ? checked : value);
  });
}
