// Playing a logged action again, under rules that may have changed since it was made.

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../../engine.js').Action} Action */

/** @param {Game} game @param {Action} move */
function isLegal(game, { f, i, to }) {
  const from = game.pile(f);
  return from.cards[i] && game.canPick(from, i) && game.canDrop(from, i, game.pile(to));
}

/**
 * The host's own replay checks no rule.
 * @param {Game} game @param {Action} action
 * @returns {boolean} Whether the game's rules allowed it.
 */
export function playAction(game, action) {
  const before = game.moves;
  const isOurs = Reflect.get(game.constructor, 'parts')?.Session;
  try {
    if (action.t === 'deal' && isOurs) game.tapEmpty(game.pile('stock'));
    else if (action.t !== 'move' || isLegal(game, action)) game.applyAction(action);
  } catch {
    // It names a pile or an action that this game does not have.
  }
  return game.moves > before;
}
