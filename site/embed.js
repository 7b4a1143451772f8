// <yukon-game>: the game in a frame, for a page on any origin. docs/embedding.md is its manual.
//
// The frame owns the game. The element asks it for deals, and keeps two things for it without
// looking inside them: a copy of the player's record, and the table's seat, which is what the frame
// has in play. With the seat, a new frame goes on where the last one was.

{
  const SITE = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  /** js/page/article.js has the same. A message with any other is ignored. */
  const PROTOCOL = { protocol: 'yukon-module', version: 1 };
  const EVENTS = ['deal', 'move', 'win', 'stuck'];
  /** The parameters of an article's address that speak to its tables. */
  const LINK_PARAMETERS = ['deal', 'moves', 'game', 'options', 'table'];
  const PAGE_PARAMETERS = ['p', 'page_id', 'id'];
  const SIGHT_CHECK_MS = 500;
  /** How long after its load a frame may stay silent, before it is taken not to hold the game. */
  const SILENCE_MS = 500;
  const STYLE = `:host { display: block; height: 100%; } :host([hidden]) { display: none; }
    @media (orientation: portrait) { iframe { --shape: 3 / 4; } }`;
  // With a height to fill, the frame fills it. With none, it takes this shape.
  const FRAME_STYLE = `display: block; width: 100%; height: 100%; max-height: 100vh; border: 0;
    aspect-ratio: var(--shape, 4 / 3)`;

  const inArticle = (/** @type {string} */ name) => new URLSearchParams(location.search).get(name);
  const linkInArticle = () => JSON.stringify(LINK_PARAMETERS.map(inArticle));

  /** @template T @param {() => T} use A storage may be blocked or full. */
  const tried = (use) => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };

  /** @typedef {{deal: string | null, moves: string | null, rules?: string | null, options?: string | null}} Request */
  /**
   * @typedef {object} Memory What is remembered of a table, by its name.
   * @property {string} attributes Its `game`, `options` and `deal`, when they were last obeyed.
   * @property {string} link The article's link, when it was last obeyed or written.
   * @property {Request} request What the later of those two asked for.
   * @property {boolean} [isServed] Whether a frame has opened that, so that the next goes on instead.
   * @property {string | null} game In play. The player may have chosen it in the menu.
   * @property {string | null} [options] Likewise.
   * @property {string} [shown] The game, deal and moves in play, to tell when they change.
   * @property {Record<string, unknown>} seats By game.
   */
  const memoryKey = () =>
    `yukon-module tables ${location.pathname} ${PAGE_PARAMETERS.map(inArticle)}`;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  /** @type {Map<string, Memory>} They outlast a reload, but a new visit starts from the attributes. */
  const memories = new Map(
    visit?.type === 'navigate' ? [] : tried(() => JSON.parse(sessionStorage[memoryKey()])),
  );

  /** The memories from before a reload, until their tables have loaded. */
  const restored = new Set(memories.values());
  /** The article's link that a table has opened or written since it loaded. No other takes that. */
  let spentLink = '';

  /** @type {Set<YukonGame>} Those in a document, which may be in another element's shadow. */
  const connected = new Set();
  /** With those that are in the document, but whose own turn to connect has yet to come. */
  const everyTable = () => {
    const inDocument = /** @type {YukonGame[]} */ ([...document.querySelectorAll('yukon-game')]);
    return [...new Set([...inDocument, ...connected])];
  };

  /** @type {WeakMap<Element, string>} */
  const names = new WeakMap();

  /**
   * A table's name marks its saves and its links. It is its id, or else comes from what it first
   * asked for, so that it does not depend on the tables' order. Only tables that are alike are counted.
   * @param {Element} table
   */
  function nameOf(table) {
    const tables = everyTable();
    for (const each of tables.filter((it) => !names.has(it))) {
      const traits = [each.getAttribute('game'), each.getAttribute('deal')];
      const stem = each.id || traits.filter(Boolean).join('.');
      const taken = tables.map((other) => names.get(other));
      let count = 1;
      while (taken.includes(`${stem}~${count}`)) count++;
      names.set(each, `${stem}~${count}`);
    }
    return String(names.get(table));
  }

  /** @returns {Element | undefined} The one table that the article's address speaks to. */
  function addressedTable() {
    const [tables, name, game] = [everyTable(), inArticle('table'), inArticle('game')];
    const [sole] = tables.length === 1 ? tables : [];
    if (name) return tables.find((table) => nameOf(table) === name);
    const open = tables.filter((table) => !table.hasAttribute('deal'));
    const named = open.filter((table) => table.getAttribute('game') === game);
    const others = open.filter((table) => sole || !game || !table.hasAttribute('game'));
    const fitting = game && named.length > 0 ? named : others;
    return fitting.find((table) => table.hasAttribute('sync-url')) ?? fitting[0] ?? sole;
  }

  /** @param {string[]} kept The article's address without its other parameters, which may be private. */
  function publicAddress(kept) {
    const canonical = /** @type {HTMLLinkElement | null} */ (
      document.querySelector('link[rel=canonical][href]')
    );
    if (canonical) return new URL(canonical.href);
    /** @param {string} query */
    const filtered = (query = '') =>
      String(
        new URLSearchParams([...new URLSearchParams(query)].filter(([it]) => kept.includes(it))),
      );
    const url = new URL(location.pathname, location.href);
    url.search = filtered(location.search);
    // A route, as in #/games/yukon. Any other fragment may be a sign-in's token.
    const [, route, query] = /^(#[!/][^?&#]*)(?:\?(.*))?/.exec(location.hash) ?? [];
    if (route && !route.includes('='))
      url.hash = [route, filtered(query)].filter(Boolean).join('?');
    return url;
  }

  /** @param {ShadowRoot} root An article's security policy may forbid a style element. */
  function addStyle(root) {
    if ('adoptedStyleSheets' in document) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      root.adoptedStyleSheets = [sheet];
    } else {
      root.append(Object.assign(root.ownerDocument.createElement('style'), { textContent: STYLE }));
    }
  }

  class YukonGame extends HTMLElement {
    static observedAttributes = ['game', 'options', 'lang', 'deal', 'bare', 'src'];

    #frame = document.createElement('iframe');
    /** @type {[string, unknown][]} Calls that wait for a frame with a game in it. */
    #waiting = [];
    #hasWelcomed = false;
    #isReady = false;
    /** @type {string | null | undefined} The `game` that someone who follows a link will find. */
    #firstGame;
    #isHidden = false;
    #isPaused = false;
    #isMuted = false;
    /** @type {string | undefined} That of the frame's first message. Its server may have redirected it. */
    #origin;
    #sightTimer = 0;
    #silenceTimer = 0;

    constructor() {
      super();
      this.#frame.style.cssText = FRAME_STYLE;
      this.#frame.allow = 'clipboard-write; web-share';
      this.#frame.addEventListener('load', () => this.#tryFolderIfSilent());
      addStyle(this.attachShadow({ mode: 'open' }));
    }

    connectedCallback() {
      // While it was away, another table may have taken its name.
      const isTaken = [...connected].some((other) => names.get(other) === names.get(this));
      if (isTaken) names.delete(this);
      connected.add(this);
      if (this.#firstGame === undefined) this.#firstGame = this.getAttribute('game');
      addEventListener('message', this.#hear);
      addEventListener('storage', this.#passOnStored);
      this.#sightTimer = window.setInterval(() => this.#checkSight(), SIGHT_CHECK_MS);
      this.#load();
      for (const table of connected) table.#tellOfOthers();
    }

    disconnectedCallback() {
      connected.delete(this);
      removeEventListener('message', this.#hear);
      removeEventListener('storage', this.#passOnStored);
      clearInterval(this.#sightTimer);
      clearTimeout(this.#silenceTimer);
      this.#isReady = false;
      this.#frame.remove();
      for (const table of connected) table.#tellOfOthers();
    }

    /** @param {string} name @param {string | null} old @param {string | null} value */
    attributeChangedCallback(name, old, value) {
      if (!connected.has(this) || old === value) return;
      if (name !== 'deal' || !this.#isReady) return this.#load();
      this.#memory.attributes = this.#attributes;
      this.newDeal(value ?? undefined);
    }

    /** @param {number | string} [deal] Without one, a new deal of the kind the player has chosen. */
    newDeal(deal) {
      this.#call('deal', deal);
    }

    undo() {
      this.#call('undo');
    }

    redo() {
      this.#call('redo');
    }

    hint() {
      this.#call('hint');
    }

    collect() {
      this.#call('collect');
    }

    restart() {
      this.#call('restart');
    }

    openMenu() {
      this.#call('menu');
    }

    pause() {
      this.#isPaused = true;
      this.#tellOfInterruption();
    }

    resume() {
      this.#isPaused = false;
      this.#tellOfInterruption();
    }

    mute(isOn = true) {
      this.#isMuted = Boolean(isOn);
      this.#tellOfInterruption();
    }

    /** The page is asked for by its name, as some servers have no index for a folder. */
    get #site() {
      const url = new URL(this.getAttribute('src') ?? SITE, location.href);
      if (!/\.html?$/.test(url.pathname))
        url.pathname = url.pathname.replace(/\/?$/, '/index.html');
      return url;
    }

    get #attributes() {
      return JSON.stringify(['game', 'options', 'deal'].map((name) => this.getAttribute(name)));
    }

    get #memory() {
      const memory = memories.get(nameOf(this)) ?? {
        attributes: '',
        link: '',
        request: { deal: null, moves: null },
        game: null,
        seats: {},
      };
      memories.set(nameOf(this), memory);
      return memory;
    }

    /** The article's copy of the record lies under keys that start with this. */
    get #copyPrefix() {
      return `yukon-module copy ${this.#site.origin} `;
    }

    #load() {
      const memory = this.#memory;
      const isAsked = ['deal', 'game', 'options'].some((name) => inArticle(name) !== null);
      const [game, deal] = [this.getAttribute('game'), this.getAttribute('deal')];
      const isUnchanged = memory.attributes === this.#attributes;
      const isObeyed = restored.delete(memory) && isUnchanged && memory.link === linkInArticle();
      const isForThis = isAsked && spentLink !== linkInArticle() && addressedTable() === this;
      const isLinked = isForThis && !isObeyed;
      // A link that names no table leaves one with a deal of its own at that deal.
      const hasLinkedDeal = isLinked && (deal === null || inArticle('table') !== null);
      if (isLinked || !isUnchanged) {
        const linkedGame = isLinked ? inArticle('game') : null;
        memory.game = linkedGame ?? game;
        // A link to a deal names its options, unless they are the usual ones.
        const isSettled = hasLinkedDeal && inArticle('deal') !== null;
        const options = (isLinked ? inArticle('options') : null) ?? (isSettled ? '' : null);
        memory.options = options ?? this.getAttribute('options');
        memory.request = hasLinkedDeal
          ? {
              deal: inArticle('deal') ?? deal,
              moves: inArticle('moves'),
              rules: inArticle('rules'),
            }
          : { deal, moves: null };
        memory.isServed = false;
      }
      memory.attributes = this.#attributes;
      if (isForThis) spentLink = memory.link = linkInArticle();

      const url = this.#site;
      for (const [name, value] of Object.entries({
        game: memory.game,
        options: memory.options ?? null,
        ...memory.request,
        lang: this.getAttribute('lang'),
        bare: this.hasAttribute('bare') ? '1' : null,
        table: nameOf(this),
        embed: window.origin,
      })) {
        if (value !== null) url.searchParams.set(name, value);
      }
      this.#open(url);
    }

    /** Other servers redirect index.html to an address where the page cannot find its files. */
    #tryFolderIfSilent() {
      clearTimeout(this.#silenceTimer);
      this.#silenceTimer = window.setTimeout(() => {
        const url = new URL(this.#frame.src);
        if (this.#origin || !url.pathname.endsWith('/index.html')) return;
        url.pathname = url.pathname.replace(/index\.html$/, '');
        this.#open(url);
      }, SILENCE_MS);
    }

    /** @param {URL} url */
    #open(url) {
      clearTimeout(this.#silenceTimer);
      this.#origin = undefined;
      this.#isReady = false;
      this.#hasWelcomed = false;
      // Out of the document, a new address adds nothing to the browser's history.
      this.#frame.remove();
      this.#frame.title = this.title || 'Solitaire';
      this.#frame.src = url.href;
      this.shadowRoot?.append(this.#frame);
    }

    /** @param {string} type @param {unknown} [value] */
    #call(type, value) {
      if (this.#isReady) this.#send(type, value);
      else this.#waiting.push([type, value]);
    }

    /** @param {string} type @param {unknown} [value] */
    #send(type, value) {
      // A frame in a sandbox has no origin to name.
      const origin = this.#origin === 'null' ? '*' : this.#origin;
      if (origin) this.#frame.contentWindow?.postMessage({ ...PROTOCOL, type, value }, origin);
    }

    /** @param {MessageEvent} message */
    #hear = ({ source, origin, data }) => {
      const isOurs = data?.protocol === PROTOCOL.protocol && data.version === PROTOCOL.version;
      if (!source || source !== this.#frame.contentWindow || !isOurs) return;
      this.#origin ??= origin;
      if (origin !== this.#origin) return;
      const { type, detail } = data;
      if (type === 'welcome') this.#welcome(detail.game);
      else if (type === 'seat') this.#keepSeat(detail);
      else if (type === 'store') this.#store(detail);
      else if (type === 'link') this.#send('link', this.#linkFor(detail.game));
      else if (EVENTS.includes(type)) this.#announce(type, detail);
    };

    /** @param {string} game */
    #welcome(game) {
      const { seats, isServed, request } = this.#memory;
      this.#hasWelcomed = true;
      this.#isReady = false;
      this.#isHidden = false;
      this.#tellOfOthers();
      this.#tellOfInterruption();
      const isReturning = isServed || request.deal === null;
      this.#send('welcome', { seat: seats[game] ?? null, isReturning, stored: this.#storedCopy });
    }

    /** Null where the article has no storage, or the same as the frame's. */
    get #storedCopy() {
      const prefix = this.#copyPrefix;
      const keys = this.#origin !== window.origin && tried(() => Object.keys(localStorage));
      if (!keys) return null;
      const own = keys.filter((key) => key.startsWith(prefix));
      return own.map((key) => [key.slice(prefix.length), localStorage.getItem(key)]);
    }

    /** @param {{key: string, text: string | null}} stored */
    #store({ key, text }) {
      const whole = this.#copyPrefix + key;
      const isStored = tried(() => {
        if (text === null) localStorage.removeItem(whole);
        else localStorage.setItem(whole, text);
        return true;
      });
      this.#send('full', !isStored);
      // A window gets no event for its own writes.
      for (const table of isStored ? connected : [])
        table.#passOnStored({ key: whole, newValue: text }, this);
    }

    /** @param {{key: string | null, newValue: string | null}} change @param {YukonGame} [writer] */
    #passOnStored = ({ key, newValue: text }, writer) => {
      if (writer === this || !this.#hasWelcomed || !key?.startsWith(this.#copyPrefix)) return;
      this.#send('stored', { key: key.slice(this.#copyPrefix.length), text });
    };

    #tellOfOthers() {
      const others = everyTable().filter((table) => table !== this);
      if (this.#hasWelcomed) this.#send('otherTables', others.map(nameOf));
    }

    /** Unlike a call, these hold for every frame that the element loads. */
    #tellOfInterruption() {
      if (!this.#hasWelcomed) return;
      this.#send('paused', this.#isPaused);
      this.#send('muted', this.#isMuted);
    }

    /** A frame can tell that it is scrolled away or not displayed, but not that it is invisible. */
    #checkSight() {
      const isHidden = getComputedStyle(this).visibility !== 'visible';
      if (!this.#hasWelcomed || isHidden === this.#isHidden) return;
      this.#isHidden = isHidden;
      this.#send('hidden', isHidden);
    }

    /** @param {{game: string, seat: unknown, deal: string, moves: string | null, options?: string}} detail */
    #keepSeat({ game, seat, deal, moves, options }) {
      const memory = this.#memory;
      const shown = `${game} ${options} ${deal} ${moves}`;
      // Merely loading must not write over a link that is meant for another table.
      const isFree = inArticle('deal') === null || addressedTable() === this;
      const isNews = memory.shown !== undefined && memory.shown !== shown;
      if (this.hasAttribute('sync-url') && (isFree || isNews)) {
        // Where the game has no options, a parameter of that name is the article's own.
        const request = { deal, moves, ...(options !== undefined && { options: options || null }) };
        const url = this.#addressed(new URL(location.href), game, request);
        if (url.href !== location.href) history.replaceState(history.state, '', url);
        spentLink = memory.link = linkInArticle();
      }
      Object.assign(memory, { game, options, isServed: true, shown });
      memory.seats[game] = seat;
      tried(() => sessionStorage.setItem(memoryKey(), JSON.stringify([...memories])));
    }

    /** @param {string} type @param {Record<string, unknown>} figures */
    #announce(type, { game, deal, score, moves, seconds }) {
      this.#isReady = true;
      for (const call of this.#waiting.splice(0)) this.#send(...call);
      const detail = { game, deal, score, moves, seconds };
      this.dispatchEvent(
        new CustomEvent(`yukon:${type}`, { detail, bubbles: true, composed: true }),
      );
    }

    /** @param {string} game The frame adds the deal. */
    #linkFor(game) {
      const listed = (this.getAttribute('share-params') ?? '').split(/[\s,]+/);
      const url = publicAddress([...PAGE_PARAMETERS, ...listed]);
      return this.#addressed(url, game, { deal: null, moves: null }).href;
    }

    /**
     * Makes an address speak to this table. It names the game and the table only where the article
     * leaves them open.
     * @param {URL} url @param {string} game @param {Request} request
     */
    #addressed(url, game, request) {
      const isSole = everyTable().length === 1;
      for (const [name, value] of Object.entries({
        ...request,
        ...(request.moves === null && { rules: null }),
        game: isSole && this.#firstGame === game ? null : game,
        table: isSole && !this.hasAttribute('deal') ? null : nameOf(this),
      })) {
        if (value === null) url.searchParams.delete(name);
        else url.searchParams.set(name, value);
      }
      return url;
    }
  }

  // Until the article is all there, an element cannot tell whether it is the only one.
  const define = () =>
    customElements.get('yukon-game') ?? customElements.define('yukon-game', YukonGame);
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', define);
  else define();
}
