// Playing time.

export class Clock {
  #ticks;
  #banked;
  /** @type {number | null} */
  #since = null;

  /** @param {() => number} ticks Milliseconds from a steady clock. @param {number} elapsed */
  constructor(ticks, elapsed) {
    this.#ticks = ticks;
    this.#banked = elapsed;
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : this.#ticks() - this.#since));
  }

  /** @param {boolean} shouldRun */
  run(shouldRun) {
    this.#banked = this.elapsed;
    this.#since = shouldRun ? this.#ticks() : null;
  }

  /** @param {number} milliseconds */
  add(milliseconds) {
    this.#banked += milliseconds;
  }
}
