// Puts a module on the host's renderer, with the handles that a built page has.

/** @param {string} path */
const load = (path) => import(new URL(`../../js/${path}`, import.meta.url).href);

const settings = { hand: 'right', bigFont: false };

/**
 * @param {string} module Its path below js/games. @param {string | null} aids And its runtime's.
 * @param {object} options
 */
export async function open(module, aids, options) {
  const [{ Game }, { Renderer }] = await Promise.all([load('engine.js'), load('render.js')]);
  const exported = Object.values(await load(`games/${module}`));
  const Cls = exported.find((value) => value?.prototype instanceof Game);
  if (!Cls) throw new Error('The module exports no class that extends Game');
  const table = document.getElementById('table');
  const game = Cls.fromDeal(1, options).boot();
  const renderer = new Renderer(table, () => settings);
  renderer.setGame(game, { deal: false });
  if (aids) (await load(`games/${aids}/table/attach.js`)).attachTable(table, game, game.session);
  // A collection's subclass loads its own aids.
  const isStyled = () => [...document.styleSheets].some(({ href }) => href?.endsWith('table.css'));
  while (game.session && !isStyled()) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  Object.assign(window, { __sol: { game, renderer, settings, options } });
}

/** Waits for a built page to put its game on the table. */
export async function pageIsReady() {
  const hasFailed = () => document.documentElement.classList.contains('has-failed');
  while (!(Reflect.get(window, '__sol') && document.querySelector('#table.has-aids .card'))) {
    if (hasFailed()) throw new Error(String(document.getElementById('not-loaded')?.textContent));
    await new Promise(requestAnimationFrame);
  }
}
