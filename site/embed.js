// <yukon-game>: the game in a frame, for a page on any origin. docs/embedding.md is its manual.

{
  const SITE = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  /** js/page/article.js has the same. A message with any other is ignored. */
  const PROTOCOL = { protocol: 'yukon-module', version: 1 };
  const EVENTS = ['deal', 'move', 'win', 'stuck'];
  const TRACKING = /^(utm_.*|fbclid|gclid|mc_[ce]id)$/;
  const STYLE = `:host { display: block; height: 100%; } :host([hidden]) { display: none; }
    @media (orientation: portrait) { iframe { --shape: 3 / 4; } }`;
  // With a height to fill, the frame fills it. With none, it takes this shape.
  const FRAME_STYLE = `display: block; width: 100%; height: 100%; max-height: 100vh; border: 0;
    aspect-ratio: var(--shape, 4 / 3)`;

  const everyGame = () => Array.from(document.querySelectorAll('yukon-game'));
  const inArticle = (/** @type {string} */ name) => new URLSearchParams(location.search).get(name);

  class YukonGame extends HTMLElement {
    static observedAttributes = ['game', 'lang', 'deal', 'bare', 'src'];

    #frame = document.createElement('iframe');
    /** @type {object[] | null} Messages that wait for the frame, or null once it has spoken. */
    #waiting = [];
    #isShown = false;

    constructor() {
      super();
      const style = Object.assign(document.createElement('style'), { textContent: STYLE });
      this.#frame.style.cssText = FRAME_STYLE;
      this.#frame.allow = 'clipboard-write; web-share';
      this.attachShadow({ mode: 'open' }).append(style);
    }

    connectedCallback() {
      addEventListener('message', this.#hear);
      this.#load();
    }

    disconnectedCallback() {
      removeEventListener('message', this.#hear);
      this.#isShown = false;
    }

    /** @param {string} name @param {string | null} old @param {string | null} value */
    attributeChangedCallback(name, old, value) {
      if (!this.#isShown || old === value) return;
      if (name === 'deal') this.newDeal(value ?? undefined);
      else this.#load();
    }

    /** @param {number | string} [deal] Without one, a new deal of the kind the player has chosen. */
    newDeal(deal) {
      this.#send('deal', deal);
    }

    undo() {
      this.#send('undo');
    }

    redo() {
      this.#send('redo');
    }

    hint() {
      this.#send('hint');
    }

    collect() {
      this.#send('collect');
    }

    restart() {
      this.#send('restart');
    }

    openMenu() {
      this.#send('menu');
    }

    get #site() {
      return new URL(this.getAttribute('src') ?? SITE, location.href);
    }

    #load() {
      const [own, linked] = [this.getAttribute('game'), inArticle('game')];
      // A link that names a game is for the frame with that game, or for the article's only one.
      const game = everyGame().length === 1 ? (linked ?? own) : own;
      const isLinked = !linked || !game || linked === game;
      const alike = everyGame().filter((other) => other.getAttribute('game') === own);
      const url = this.#site;
      for (const [name, value] of Object.entries({
        game: game ?? linked,
        deal: this.getAttribute('deal') ?? (isLinked ? inArticle('deal') : null),
        moves: isLinked && !this.hasAttribute('deal') ? inArticle('moves') : null,
        lang: this.getAttribute('lang'),
        bare: this.hasAttribute('bare') ? '1' : null,
        frame: alike.indexOf(this) > 0 ? String(alike.indexOf(this) + 1) : null,
        embed: window.origin,
      })) {
        if (value !== null) url.searchParams.set(name, value);
      }
      this.#waiting ??= [];
      this.#isShown = true;
      // Out of the document, a new address adds nothing to the browser's history.
      this.#frame.remove();
      this.#frame.title = this.title || 'Solitaire';
      this.#frame.src = url.href;
      this.shadowRoot?.append(this.#frame);
    }

    /** @param {string} type @param {unknown} [value] */
    #send(type, value) {
      const message = { ...PROTOCOL, type, value };
      if (this.#waiting) this.#waiting.push(message);
      else this.#frame.contentWindow?.postMessage(message, this.#site.origin);
    }

    /** @param {MessageEvent} message */
    #hear = ({ source, origin, data }) => {
      const isOurs = data?.protocol === PROTOCOL.protocol && data.version === PROTOCOL.version;
      if (source !== this.#frame.contentWindow || origin !== this.#site.origin || !isOurs) return;
      if (!EVENTS.includes(data.type)) return;
      const { game, deal, score, moves, seconds } = data.detail;
      for (const message of this.#waiting ?? [])
        source?.postMessage(message, { targetOrigin: origin });
      this.#waiting = null;
      if (data.type === 'deal') this.#send('link', this.#linkFor(game));
      if (this.hasAttribute('sync-url')) {
        const url = this.#withGame(new URL(location.href), game);
        if (inArticle('deal') !== String(deal)) url.searchParams.delete('moves');
        url.searchParams.set('deal', deal);
        if (url.href !== location.href) history.replaceState(history.state, '', url);
      }
      const detail = { game, deal, score, moves, seconds };
      this.dispatchEvent(
        new CustomEvent(`yukon:${data.type}`, { detail, bubbles: true, composed: true }),
      );
    };

    /** @param {string} game The article's address, without what only tracks this reader. */
    #linkFor(game) {
      const canonical = /** @type {HTMLLinkElement | null} */ (
        document.querySelector('link[rel=canonical]')
      );
      const url = new URL((canonical?.href ?? location.href).split('#')[0]);
      for (const name of Array.from(url.searchParams.keys())) {
        if (TRACKING.test(name) || name === 'moves') url.searchParams.delete(name);
      }
      return this.#withGame(url, game).href;
    }

    /** @param {URL} url @param {string} game It is named only where the article leaves it open. */
    #withGame(url, game) {
      const isImplied = everyGame().length === 1 && this.getAttribute('game') === game;
      if (isImplied) url.searchParams.delete('game');
      else url.searchParams.set('game', game);
      return url;
    }
  }

  // Until the article is all there, an element cannot tell whether it is the only one.
  const define = () =>
    customElements.get('yukon-game') ?? customElements.define('yukon-game', YukonGame);
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', define);
  else define();
}
