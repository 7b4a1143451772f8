// What a game module says of itself, for shipping it.

import { register } from 'node:module';
import { faultOfOptions, hostGameOf, optionsOf } from '../checking/options.js';

/** A browser has none of these, so a module that needs one must fail here too. */
const NODES_OWN = ['process', 'Buffer', 'global', 'setImmediate'];

/**
 * @param {{module: string, games: string, hostScripts: string, helps: string[]}} urls
 *   `helps` are files that may export RULES, the host's table of help texts.
 */
export async function describe(urls) {
  const hidden = NODES_OWN.map((name) => [name, Reflect.get(globalThis, name)]);
  for (const name of NODES_OWN) Reflect.deleteProperty(globalThis, name);
  try {
    return await load(urls);
  } finally {
    Object.assign(globalThis, Object.fromEntries(hidden));
  }
}

/** @param {Parameters<typeof describe>[0]} urls */
async function load({ module, games, hostScripts, helps }) {
  register('../checking/hooks.mjs', import.meta.url, { data: { games, hostScripts } });
  const { Game } = await import(`${hostScripts}engine.js`);
  const Cls = Object.values(await import(module)).find((value) => value?.prototype instanceof Game);
  if (!Cls) throw new Error('it exports no class that extends Game');
  const game = Cls.fromDeal(1, {}).boot();
  game.layout('portrait');
  const tables = await Promise.all(helps.map((url) => import(url).catch(() => ({}))));
  const help = tables.map(({ RULES }) => RULES?.[Cls.meta?.id]).find(Boolean);
  const [fault, HostGame] = [faultOfOptions(Cls), hostGameOf(Cls)];
  if (fault) throw new Error(fault);
  return {
    meta: Cls.meta,
    help,
    table: tableOf(game),
    options: optionsOf(Cls),
    hostGame: HostGame?.meta.id ?? '',
    hasHostsSubtitle: game.subtitle === HostGame?.prototype.subtitle,
  };
}

/** @param {any} game @returns {object[]} Its piles, for a picture. Only usual cards show a face. */
function tableOf(game) {
  const spots = game.layout('landscape').piles;
  /** @param {{faceUp: boolean, suit: string, rank: number}} card */
  const faceOf = ({ faceUp, suit, rank }) =>
    faceUp && /^[SHDC]([1-9]|1[0-3])$/.test(suit + rank) ? suit + rank : '-';
  return game.piles.flatMap((/** @type {any} */ { id, cards, placeholder }) => {
    const { x, y, fan } = spots[id] ?? {};
    const isShown = Number.isFinite(x + y) && (cards.length > 0 || placeholder);
    return isShown ? { x, y, isFanned: fan === 'down', cards: cards.map(faceOf) } : [];
  });
}
