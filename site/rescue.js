// Deals with a page that did not load. It asks the server for the page again, once, in case a newer
// build has replaced this one, and otherwise names the cause.
//
// It lies outside the build's folder, because that folder may be what is missing. A cached
// index.html may therefore meet a later version of this script, which must keep reading the same
// attributes and the same event.

{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const FOLDER = new URL(String(script.dataset.folder), location.href).href;
  const IS_SANDBOXED = window.origin === 'null';
  const TYPES = { js: /(java|ecma)script/, css: /css/ };
  const STYLE = `position: fixed; inset: 0; z-index: 9; display: block; box-sizing: border-box;
    margin: 0; padding: 15vh 8%; overflow: auto; background: #11151c; color: #fff;
    font: 17px sans-serif; text-align: center; white-space: pre-line; overflow-wrap: anywhere`;

  const retryKey = () => `yukon-module retry ${location.href}`;
  const isReload = () =>
    performance
      .getEntriesByType('navigation')
      .some((visit) => Reflect.get(visit, 'type') === 'reload');
  let isRetry = false;
  try {
    isRetry = sessionStorage.getItem(retryKey()) !== null;
    sessionStorage.removeItem(retryKey());
  } catch (_) {
    // See mayRetry.
  }

  /** With no storage to count in, any reload may have been ours, and another could be endless. */
  const mayRetry = () => {
    try {
      if (!isRetry) sessionStorage.setItem(retryKey(), '');
      return !isRetry;
    } catch (_) {
      return !isReload();
    }
  };

  /**
   * The answer replaces what the browser has cached, which may be a "not found" from mid-upload.
   * @param {string} url @param {RequestMode} mode
   */
  const ask = (url, mode = 'cors') => fetch(url, { cache: 'reload', mode }).catch(() => null);

  /** @param {any} element */
  const urlOf = (element) => String(element.src || element.href);

  /** @param {string} url The owner's scripts are not, as an ad blocker may stop them. */
  const isNeeded = (url) => url.startsWith(`${FOLDER}js/`) || url.startsWith(`${FOLDER}css/`);

  const filesAskedFor = () => {
    const linked = Array.from(document.querySelectorAll('link, script'), urlOf);
    const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
    return Array.from(new Set(linked.concat(fetched))).filter(
      (url) => isNeeded(url) && /\.(js|css)$/.test(url),
    );
  };

  /** @param {string} url @returns {Promise<string[] | null>} A cause and its detail. */
  const faultOf = async (url) => {
    const answer = await ask(url);
    if (!answer) return [IS_SANDBOXED ? 'notWhole' : 'notLoaded'];
    const [name, type] = [url.slice(FOLDER.length), String(answer.headers.get('Content-Type'))];
    await answer.arrayBuffer().catch(() => null);
    // Some servers answer for a missing file with a page.
    if (!answer.ok || /html/.test(type)) return ['notWhole', name];
    return TYPES[url.endsWith('js') ? 'js' : 'css'].test(type)
      ? null
      : ['wrongType', `${name}: ${type}`];
  };

  /** @returns {Promise<string | null>} A cause that no second try can cure. */
  const lastingCause = async () => {
    if (location.protocol === 'file:') return 'fromFile';
    try {
      document.createElement('p').innerHTML = '';
    } catch (_) {
      return 'trustedTypes';
    }
    if (!(await ask(location.href, 'no-cors'))) return 'notLoaded';
    return IS_SANDBOXED && !(await ask(script.src)) ? 'needsCors' : null;
  };

  /** @param {string} cause The key of its text. @param {string} detail */
  const show = (cause, detail = '') => {
    const trouble = /** @type {HTMLElement} */ (document.getElementById('not-loaded'));
    const texts = JSON.parse(String(trouble.dataset.causes));
    trouble.textContent = `${texts[cause] || texts.notStarted}\n\n${detail}`.trim();
    trouble.className = 'trouble';
    trouble.style.cssText = STYLE; // The stylesheets may be missing too.
    trouble.hidden = false;
  };

  const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

  /** @param {string} [error] What stopped the scripts. */
  const rescue = async (error) => {
    if (document.documentElement.classList.contains('has-failed')) return;
    document.documentElement.classList.add('has-failed');
    await parsed;
    const lasting = await lastingCause();
    if (lasting) return show(lasting);
    const fault = (await Promise.all(filesAskedFor().map(faultOf))).find(Boolean);
    if (mayRetry()) location.reload();
    else if (fault) show(fault[0], fault[1]);
    else show('notStarted', error);
  };

  /** @param {any} link */
  const hasRules = (link) => {
    try {
      return link.sheet.cssRules.length > 0;
    } catch (_) {
      return IS_SANDBOXED; // There, no sheet may be read.
    }
  };

  /** @param {Event} event */
  const checkFile = ({ type, target }) => {
    if (!(target instanceof HTMLElement && isNeeded(urlOf(target)))) return;
    const hasFailed = type === 'error';
    if (target.matches('script') && hasFailed) rescue();
    // The owner's sheet may be empty, and also reports an error if only one of its imports fails.
    const mustHaveRules = hasFailed || target.id !== 'brand';
    if (target.matches('[rel=stylesheet]') && mustHaveRules && !hasRules(target)) rescue();
  };

  for (const type of ['load', 'error']) document.addEventListener(type, checkFile, true);
  addEventListener('yukon-module:failed', (event) => rescue(Reflect.get(event, 'detail')));

  // The first thing that start.js does is to hide this.
  parsed.then(() => document.querySelector('#not-loaded:not([hidden])') && rescue());

  // Tells a <yukon-game> around the page that it has the right address.
  if (new URLSearchParams(location.search).has('embed')) {
    parent.postMessage({ protocol: 'yukon-module', version: 1, type: 'found' }, '*');
  }
}
