import { failure } from '../finding.js';

/** @type {import('../run.js').Check} */
export const cards = {
  *atState({ game }) {
    const registered = game.cards.map((card) => card.id);
    const placed = game.piles.flatMap((pile) => pile.cards.map((card) => card?.id));
    const [known, onTable] = [new Set(registered), new Set(placed)];
    /** @param {string[]} ids */
    const repeated = (ids) => ids.filter((id, index) => ids.indexOf(id) !== index);
    const idsByMessage = {
      'Two cards have one id': known.size < registered.length ? repeated(registered) : [],
      'A card lies in two places': onTable.size < placed.length ? repeated(placed) : [],
      'A card is in no pile': registered.filter((id) => !onTable.has(id)),
      'A card was never registered': placed.filter((id) => !known.has(id)),
      'pileOf() gives the wrong pile': game.piles.flatMap((pile) =>
        pile.cards.filter((card) => card && game.pileOf(card) !== pile).map((card) => card.id),
      ),
    };
    if (registered.length === 0)
      yield failure('The game has no cards', 'registerCards() in init()');
    for (const [message, ids] of Object.entries(idsByMessage)) {
      if (ids.length > 0) yield failure(message, 'every card once, in one pile', ids.join(' '));
    }
  },
};
