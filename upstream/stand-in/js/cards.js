// Stand-in host: cards and their names.

/** @typedef {'S' | 'H' | 'D' | 'C'} Suit */
/** @typedef {{id: string, suit: Suit, rank: number, faceUp: boolean}} Card */

/** @type {Suit[]} */
export const SUITS = ['S', 'H', 'D', 'C'];

export const RANK_LABEL = ['', 'A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

/**
 * U+FE0E asks for the text glyph, not the emoji.
 * @type {Record<string, string>}
 */
export const SUIT_SYMBOL = { S: '♠\uFE0E', H: '♥\uFE0E', D: '♦\uFE0E', C: '♣\uFE0E' };

/** @param {string} suit */
export function isRed(suit) {
  return suit === 'H' || suit === 'D';
}

/** @param {{suit: string, rank: number}} card */
export function cardName(card) {
  return `${RANK_LABEL[card.rank]}${SUIT_SYMBOL[card.suit]}`;
}

/**
 * Face-down cards: deck by deck, suit by suit, ace to king.
 * @param {number} [decks]
 * @param {readonly Suit[]} [suits]
 * @returns {Card[]}
 */
export function makeDeck(decks = 1, suits = SUITS) {
  const cards = [];
  for (let deck = 0; deck < decks; deck++) {
    for (const suit of suits) {
      for (let rank = 1; rank <= 13; rank++) {
        cards.push({ id: `${suit}${rank}_${deck}`, suit, rank, faceUp: false });
      }
    }
  }
  return cards;
}
