// One language's text.

/** @typedef {Record<string, string | Record<string, string>>} Catalogue A text, or its plural forms. */
/** @typedef {{rank: number, suit: string}} Face */

const RANKS = ' A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
/** @type {Record<string, string>} */
const SYMBOLS = { S: '♠', H: '♥', D: '♦', C: '♣' };

export class Words {
  lang = 'en';
  /** @type {Catalogue} */
  #catalogue = {};

  /** @param {string} lang @param {Catalogue} catalogue */
  use(lang, catalogue) {
    this.lang = lang;
    this.#catalogue = catalogue;
    return this;
  }

  /** @param {string} key @param {Record<string, string | number>} values `count` picks the plural. */
  say(key, values = {}) {
    let text = this.#catalogue[key] ?? key;
    if (typeof text !== 'string') {
      text = text[new Intl.PluralRules(this.lang).select(Number(values.count))] ?? text.other;
    }
    return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
  }

  /** @param {(string | false)[]} parts */
  sentences(parts) {
    return parts.filter(Boolean).join(this.say('betweenSentences'));
  }

  /** The printed name, such as 8♥. U+FE0E keeps the suit from being an emoji. @param {Face} card */
  cardName({ rank, suit }) {
    return `${RANKS[rank]}${SYMBOLS[suit]}\uFE0E`;
  }

  /** @param {number} rank */
  rankName(rank) {
    return this.say('ranks').split(',')[rank - 1];
  }

  /** @param {Face} card */
  spokenCard({ rank, suit }) {
    return this.say('spokenCard', { rank: this.rankName(rank), suit: this.say(`suit${suit}`) });
  }
}
