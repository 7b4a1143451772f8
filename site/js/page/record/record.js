// The one owner of what a player has played in one game.
//
// It is stored in parts, chosen by the deal's number, so that opening a deal or saving a move
// touches only a small share of it. Every change is a merge, and so none can write over another.

import { follows, merge, ofType, subjectOf } from './attempts.js';
import { formatPart, hash, parsePart, RECORD_VERSION } from './format.js';

/** @typedef {import('./types.js').Attempt} Attempt */
/** @typedef {import('./types.js').Fact} Fact */
/** @typedef {import('./types.js').Part} Part */

const DEAL_PARTS = 64;
const GENERAL = 'record.general';
const partOfDeal = (/** @type {number} */ deal) => `record.${deal % DEAL_PARTS}`;
const PART_NAMES = [GENERAL, ...Array.from({ length: DEAL_PARTS }, (_, i) => partOfDeal(i))];
/** The second word of these facts' keys is a deal. */
const FACT_OF_DEAL = /^(?:help|told) (\d+)/;
const EARLIER_RELEASES_NAME = /\.(game\.\d+|recent|statistics|days)(\.aside\.\d+)?$/;

/** @param {string} key A fact's. */
function partOfFact(key) {
  const deal = FACT_OF_DEAL.exec(key)?.[1];
  return deal ? partOfDeal(Number(deal)) : GENERAL;
}

/** @param {import('./types.js').TextStorage[]} storages @returns {string[]} Perhaps with repeats. */
export const recordIdsIn = (storages) =>
  storages
    .flatMap((storage) => storage.keys())
    .flatMap((key) => /^yukon-module\.(.+)\.record\.\w+$/.exec(key)?.[1] ?? []);

export class PlayerRecord {
  /** Told when another tab or table has changed the record. */
  onChange = () => {};
  /** Told after each try at storing it. */
  onSave = () => {};
  /** @type {Map<string, Part>} The parts that have been read. */
  #parts = new Map();
  /** @type {WeakSet<Part>} The stored copies that are in those parts already. */
  #merged = new WeakSet();
  /** @type {Set<string>} The parts that no storage would take. */
  #unsaved = new Set();

  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.store = store;
    store.onChange((name) => {
      // Two tabs may have written at the same moment, so whoever knows more writes again.
      if (this.#parts.has(name)) this.#save(name);
      if (PART_NAMES.includes(name)) this.onChange();
    });
  }

  get isSaved() {
    return this.#unsaved.size === 0;
  }

  /** @returns {Part} This reads every part, so it is not for the start or for a move. */
  get whole() {
    const parts = PART_NAMES.map((name) => this.#read(name));
    return {
      attempts: parts.flatMap(({ attempts }) => attempts),
      facts: parts.flatMap(({ facts }) => facts),
    };
  }

  /** @param {number} deal The one that changed last comes first. */
  attemptsAt(deal) {
    const { attempts } = this.#read(partOfDeal(deal));
    return attempts.filter((attempt) => attempt.deal === deal).sort((a, b) => b.at - a.at);
  }

  /** @param {Attempt} attempt Its stored copy, or the copies that went on from it. */
  copiesFrom(attempt) {
    return this.attemptsAt(attempt.deal).filter((copy) => follows(copy, attempt));
  }

  /** @param {Attempt} attempt The other wins that are stored in its part with their moves. */
  winsBeside({ id, deal }) {
    const { attempts } = this.#read(partOfDeal(deal));
    return attempts.filter((other) => other.outcome === 'won' && other.progress && other.id !== id);
  }

  /** @param {string} key */
  fact(key) {
    return this.#read(partOfFact(key)).facts.find((fact) => fact[0] === key);
  }

  /** @param {'recent' | 'reset'} type */
  facts(type) {
    return ofType(this.#read(GENERAL).facts, type);
  }

  /**
   * A time for something that happens now. It is after the last move and the last reset, even if
   * the clock has been set back.
   * @param {number} now
   */
  stamp(now) {
    const moves = this.facts('recent').map(([, at]) => at);
    const resets = this.facts('reset').map((fact) => Number(subjectOf(fact)));
    return Math.max(now - 1, ...moves, ...resets) + 1;
  }

  /** @param {Partial<Part>} added It is kept for this visit even if it cannot be stored. */
  add({ attempts = [], facts = [] }) {
    /** @type {Map<string, Part>} */
    const shares = new Map();
    const shareOf = (/** @type {string} */ name) => {
      const share = shares.get(name) ?? { attempts: [], facts: [] };
      shares.set(name, share);
      return share;
    };
    for (const attempt of attempts) shareOf(partOfDeal(attempt.deal)).attempts.push(attempt);
    for (const fact of facts) shareOf(partOfFact(fact[0])).facts.push(fact);
    for (const [name, share] of shares) this.#save(name, share);
    // There may be room again.
    for (const name of [...this.#unsaved]) if (!shares.has(name) && !this.#save(name)) break;
    this.onSave();
  }

  /** Gives each storage what only another has, as after a browser has forgotten the frame's. */
  copyBetweenStorages() {
    for (const name of PART_NAMES) if (!this.store.isAlikeEverywhere(name)) this.#save(name);
  }

  /**
   * Merges in what earlier releases stored, unless that is done. Their keys stay as they are.
   * @param {string} [rules] The hash of today's.
   */
  async takeUpEarlierReleases(rules) {
    const { prefix, storages } = this.store;
    const keys = storages[0].keys().filter((key) => key.startsWith(prefix));
    /** @type {[string, string][]} */
    const entries = keys
      .filter((key) => EARLIER_RELEASES_NAME.test(key))
      .sort()
      .map((key) => [key.slice(prefix.length), String(storages[0].get(key))]);
    const mark = `migrated ${hash(entries.join())}`;
    if (entries.length === 0 || this.fact(mark)) return;
    const { fromVersion1 } = await import('./migrations.js');
    this.add(fromVersion1(entries, rules, () => this.store.reportUnreadable()));
    if (this.isSaved) this.add({ facts: [[mark, 0]] });
  }

  /** @param {string} name @returns {Part} All that this tab and the storages know of it. */
  #read(name) {
    // What the player has cleared from the browser does not come back from this tab's memory.
    if (!this.#unsaved.has(name) && !this.store.has(name)) this.#parts.delete(name);
    const stored = this.store.read(name, RECORD_VERSION, parsePart);
    let part = this.#parts.get(name);
    for (const copy of stored) {
      if (!this.#merged.has(copy)) part = part ? merge(part, copy) : copy;
      this.#merged.add(copy);
    }
    part ??= { attempts: [], facts: [] };
    this.#parts.set(name, part);
    return part;
  }

  /** @param {string} name @param {Part} [added] */
  #save(name, added) {
    const part = added ? merge(this.#read(name), added) : this.#read(name);
    if (part.attempts.length + part.facts.length === 0) return true;
    this.#parts.set(name, part);
    this.#merged.add(part);
    const isStored = this.store.write(name, RECORD_VERSION, formatPart(part), part);
    if (isStored) this.#unsaved.delete(name);
    else this.#unsaved.add(name);
    return isStored;
  }
}
