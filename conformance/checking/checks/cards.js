import { nameOf } from '../board.js';
import { failure, spoiling, unlessMeant, warning } from '../finding.js';
import { KING } from '../orders.js';

/** @typedef {import('../session.js').Card} Card */

const SUITS = ['S', 'H', 'D', 'C'];
const MOST_JOKERS = 4;
const RANKS = Array.from({ length: KING }, (_, i) => i + 1);

/** @param {Card} card */
const isUsual = ({ suit, rank }) => SUITS.includes(suit) && RANKS.includes(rank);

/** @template T @param {T[]} values */
const areAlike = (values) => values.every((value) => value === values[0]);

/** @param {Card[]} all Whole decks, or whole suits as in Spider, need no explaining. */
function* judgeDeck(all) {
  const odd = all.filter((card) => !isUsual(card)).map(({ id }) => id);
  if (odd.length > 0) {
    const message = 'A card has a rank or suit that the host cannot draw';
    const finding = warning(
      'unusual-deck',
      message,
      'ranks 1 to 13 of S, H, D or C',
      odd.join(' '),
    );
    yield { ...finding, isWarning: odd.length <= MOST_JOKERS };
  }
  const suits = SUITS.filter((suit) => all.some((card) => card.suit === suit));
  const rows = suits.map((suit) =>
    RANKS.map((rank) => {
      const count = all.filter((card) => card.suit === suit && card.rank === rank).length;
      return { name: nameOf({ suit, rank }), count };
    }),
  );
  const faces = rows.flat();
  /** @param {number} copies */
  const having = (copies) => faces.filter(({ count }) => count === copies).length;
  const [usual] = faces.map(({ count }) => count || 1).sort((a, b) => having(b) - having(a));
  const named = {
    missing: faces.filter(({ count }) => count < usual),
    'too many of': faces.filter(({ count }) => count > usual),
  };
  const faults = Object.entries(named).flatMap(([fault, cards]) =>
    cards.length > 0 ? `${fault} ${cards.map(({ name }) => name).join(' ')}` : [],
  );
  const details = /** @type {const} */ ([
    `${usual} of each card`,
    `${all.length} cards: ${faults.join('; ') || `only ${suits.join(' ')}`}`,
  ]);
  const counts = rows.map((row) => row.map(({ count }) => count));
  if (faults.length > 0 && !counts.every(areAlike) && !areAlike(counts.map(String))) {
    const finding = failure('Cards are missing from the deck, or doubled', ...details);
    yield spoiling(unlessMeant('unusual-deck', finding));
  } else if (faults.length > 0 || suits.length === 3) {
    yield warning('unusual-deck', 'The deck lacks or repeats a whole rank or suit', ...details);
  }
}

/** @param {import('../session.js').Game} game */
function* judgePlaces(game) {
  const registered = game.cards.map((card) => card.id);
  const placed = game.piles.flatMap((pile) => pile.cards.map((card) => card?.id));
  const [known, onTable] = [new Set(registered), new Set(placed)];
  /** @param {string[]} ids */
  const repeated = (ids) => ids.filter((id, index) => ids.indexOf(id) !== index);
  const idsByMessage = {
    'Two cards have one id': known.size < registered.length ? repeated(registered) : [],
    'A card lies in two places': onTable.size < placed.length ? repeated(placed) : [],
    'A card is in no pile': registered.filter((id) => !onTable.has(id)),
    'A card was never registered': placed.filter((id) => !known.has(id)).map(String),
    'pileOf() gives the wrong pile': game.piles.flatMap((pile) =>
      pile.cards.filter((card) => card && game.pileOf(card) !== pile).map((card) => card.id),
    ),
  };
  const [message, ids] = Object.entries(idsByMessage).find(([, it]) => it.length > 0) ?? [];
  if (registered.length === 0) {
    yield spoiling(failure('The game has no cards', 'registerCards() in init()'));
  } else if (message) {
    yield spoiling(failure(message, 'every card once, in one pile', ids?.join(' ')));
  }
}

/** @type {import('../run.js').Check} */
export const cards = (session) => ({
  *atStart() {
    const misplaced = [...judgePlaces(session.game)];
    yield* misplaced.length > 0 ? misplaced : judgeDeck(session.game.cards);
  },
  beforeStep: () => () => judgePlaces(session.game),
});
