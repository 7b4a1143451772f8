// Replays random.jsonl and engine.jsonl, and says what the host did.

import { formatPile, PlainYukon } from './games.js';
import { Game, makeDeck, mulberry32, observeEach, shuffle } from './host.js';

/** @typedef {[name: string, pile: string, idx: number, to: string]} Operation */

/** @param {{seed: number}} line */
function observeRandom({ seed }) {
  const rng = mulberry32(seed);
  const deck = shuffle(makeDeck(), mulberry32(seed));
  return {
    first8: Array.from({ length: 8 }, () => rng() * 2 ** 32),
    shuffled: deck.map((card) => card.id).join(' '),
  };
}

/** @param {{deal: number, steps: {op: Operation}[]}} line */
function observeGame({ deal, steps }) {
  /** @type {string[]} */
  const events = [];
  let game = listen(new PlainYukon(deal).boot(), events);
  const observed = steps.map(({ op }) => {
    const isReload = op[0].startsWith('reload');
    if (isReload) game = listen(reload(game, op[0] === 'reload-bad-log'), events);
    const returns = isReload ? null : (perform(game, op) ?? null);
    return { returns, events: events.splice(0), ...describe(game) };
  });
  const save = game.serialize();
  return { steps: observed, save: { ...save, undo: save.undo?.length ?? null } };
}

/** @param {PlainYukon} game @param {string[]} events */
function listen(game, events) {
  for (const name of ['change', 'win', 'message']) game.on(name, () => events.push(name));
  return game;
}

/** @param {PlainYukon} game @param {boolean} spoilLog */
function reload(game, spoilLog) {
  const save = JSON.parse(JSON.stringify(game.serialize()));
  if (spoilLog) save.actions = [{ t: 'move', f: 'nowhere', i: 0, to: 't0' }];
  return Game.deserialize(PlainYukon, save);
}

/** @param {PlainYukon} game @param {Operation} operation */
function perform(game, [name, pile, idx, to]) {
  if (name === 'drop') return game.drop(game.pile(pile), idx, game.pile(to));
  if (name === 'tap') return game.tap(game.pile(pile), idx);
  if (name === 'undo') return game.undo();
  if (name === 'restart') return game.restart();
  throw new Error(`Unknown operation ${name}`);
}

/** @param {PlainYukon} game */
function describe({ score, moves, undoStack, actions, logComplete, piles }) {
  const counts = { score, moves, undoDepth: undoStack.length, logged: actions.length };
  return { ...counts, logComplete, piles: piles.map(formatPile) };
}

/** @param {Record<string, any[]>} recorded */
export const observe = ({ random, engine }) => ({
  lines: { random: observeEach(random, observeRandom), engine: observeEach(engine, observeGame) },
  isAfterPin: 'hints' in Game.prototype,
});
