// An owner's script may pause or mute the game, as for an advertisement. Neither is stored, and
// neither changes the player's settings.

import { holdDialogs } from './dialogs.js';
import { byId } from './dom.js';

export class Interruption {
  onChange = () => {};
  /** Ends a drag that is under way. */
  onPause = () => {};
  #isPaused = false;
  #isMuted = false;
  #state;

  /** @param {import('./state/state.js').State} state */
  constructor(state) {
    this.#state = state;
    // The clock has stopped, so the player must not play on. A script's own clicks go through.
    for (const type of ['pointerdown', 'click', 'keydown']) {
      const block = (/** @type {Event} */ event) => {
        if (this.#isPaused && event.isTrusted && isGames(event.target)) {
          event.stopImmediatePropagation();
        }
      };
      addEventListener(type, block, { capture: true });
    }
  }

  get isSilent() {
    return this.#isPaused || this.#isMuted;
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    if (isPaused) this.onPause();
    this.#state.interrupt(isPaused);
    holdDialogs(isPaused);
    byId('paused').classList.toggle('hidden', !isPaused);
    this.onChange();
  }

  /** @param {boolean} isMuted */
  mute(isMuted) {
    this.#isMuted = isMuted;
    this.onChange();
  }
}

/** @param {EventTarget | null} target What the owner's script has put on the page must still work. */
const isGames = (target) =>
  target instanceof Element && (target === document.body || target.closest('#page'));
