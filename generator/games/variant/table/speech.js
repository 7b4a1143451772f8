// What a screen reader hears. It never names a face-down card.

import { fill, sentences } from '../phrases.js';
import { TEXT } from '../text.js';

/** @typedef {import('../../../engine.js').Pile} Pile */
/** @typedef {import('../../../cards.js').Card} Card */
/** @typedef {import('../snapshots.js').Table} Table */

const RANKS = TEXT.ranks.split(',');
const SUIT_NAMES = { S: TEXT.spades, H: TEXT.hearts, D: TEXT.diamonds, C: TEXT.clubs };

/** @param {Card} card */
export const spokenCard = ({ rank, suit }) =>
  fill(TEXT.spokenCard, { rank: RANKS[rank - 1], suit: SUIT_NAMES[suit] });

/** @param {Table} game @param {Pile} pile */
export function pileName(game, pile) {
  if (pile.kind === 'tableau') return fill(TEXT.column, { n: game.tableau.indexOf(pile) + 1 });
  return fill(TEXT.foundation, { n: game.foundations.indexOf(pile) + 1 });
}

/** @param {Pile} pile */
export function faceDownText(pile) {
  const count = pile.cards.filter((card) => !card.faceUp).length;
  return count > 0 ? fill(TEXT.faceDownCount, { count }) : '';
}

/** @param {Table} game @param {Pile} pile */
export function spokenPile(game, pile) {
  const showing = pile.cards.filter((card) => card.faceUp).slice(pile.kind === 'tableau' ? 0 : -1);
  const parts = [faceDownText(pile), ...showing.map(spokenCard)].filter(Boolean);
  const cards = parts.join(TEXT.betweenCards) || TEXT.empty;
  return fill(TEXT.spokenPile, { pile: pileName(game, pile), cards });
}

/** @param {Table} game @param {Pile} from @param {number} idx @param {Pile} to */
export const spokenMove = (game, from, idx, to) =>
  fill(TEXT.spokenHint, {
    card: spokenCard(from.cards[idx]),
    from: pileName(game, from),
    to: pileName(game, to),
  });

/**
 * What has happened since an earlier snapshot.
 * @param {Table} game @param {import('../../../engine.js').Snapshot} before
 */
export function spokenChange(game, before) {
  const hidden = new Set(before.p.flat().filter((name) => name[0] === '-'));
  const turned = game.cards.filter((card) => card.faceUp && hidden.has(`-${card.id}`));
  const gains = game.piles.flatMap((pile, index) => {
    const card = pile.cards[before.p[index].length];
    return card?.faceUp ? [{ card: spokenCard(card), to: pileName(game, pile) }] : [];
  });
  if (game.moves === 0) return TEXT.restarted;
  return sentences([
    ...gains.map((gain) => fill(TEXT.spokenMove, gain)),
    ...turned.map((card) => fill(TEXT.spokenTurn, { card: spokenCard(card) })),
    game.isWon() && TEXT.won,
  ]);
}
