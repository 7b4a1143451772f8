// The session of a module that is not ours. It has no solver, and knows only the host's contract.

/** @typedef {import('../../engine.js').Pile} Pile */

export class PlainSession {
  /** @type {(import('./session.js').Hint & {key: string, count: number}) | null} */
  #lastHint = null;
  heldBackText = '';

  /** @param {import('../../engine.js').Game} game @param {import('./words.js').Words} words */
  constructor(game, words) {
    this.game = game;
    this.words = words;
    this.phrases = {
      needs: () => words.say('cannotGo'),
      /** @param {Pile} from @param {number} idx @param {Pile} to */
      refusedDrop: (from, idx, to) =>
        this.#ask('blockReason', from, idx, to) || words.say('cannotGo'),
      // A tap that makes no move may still have selected a card.
      refusedTap: () => '',
    };
  }

  get kindText() {
    return this.game.subtitle();
  }

  get hint() {
    return this.#lastHint?.key === this.#key ? this.#lastHint : null;
  }

  get #key() {
    return `${this.game.moves} ${this.game.snapshot().p.join('|')}`;
  }

  /** Gives a hint. Asked again in the same position, it gives the module's next one. */
  advise() {
    const { game, words } = this;
    const count = (this.hint?.count ?? 0) + 1;
    const all = 'hints' in game ? this.#ask('hints') : [game.hint()];
    /** @type {import('../../engine.js').Hint | undefined} */
    const pointer = all[(count - 1) % all.length] ?? undefined;
    const { from, idx = 0, to } = pointer ?? {};
    const move = from && to ? { from, idx, to } : null;
    const text = pointer ? '' : words.say('noHint');
    this.#lastHint = { move, pointer, text, undo: 0, verdict: 'won', key: this.#key, count };
    if (text) game.emit('message', text);
    game.emit('advice', this.#lastHint);
    return this.#lastHint;
  }

  get collectRefusal() {
    return this.#ask('collectBlockReason') || this.words.say('nothingToCollect');
  }

  get deadEndText() {
    return this.words.say('noMovesLeft');
  }

  fits() {
    return false;
  }

  thinkAhead() {}

  followChoices() {}

  /** @param {string} hook An optional one of host 1.0.6. @param {unknown[]} given @returns {any} */
  #ask(hook, ...given) {
    return Reflect.get(this.game, hook)?.apply(this.game, given);
  }
}
