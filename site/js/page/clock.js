// Playing time.

export class Clock {
  #banked;
  /** @type {number | null} */
  #since = null;

  /** @param {number} elapsed In milliseconds. */
  constructor(elapsed) {
    this.#banked = elapsed;
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {boolean} shouldRun */
  run(shouldRun) {
    this.#banked = this.elapsed;
    this.#since = shouldRun ? performance.now() : null;
  }
}

/** @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ value) => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
