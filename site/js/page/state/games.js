// The player's attempts as one table sees them: finding, opening, beginning and deleting them.

import { follows, HELP, isBegun, nextVersion, resultOf } from '../record/attempts.js';
import { progressOf, randomName } from './play.js';
import { isWinCertain, replay } from './replay.js';

/** @typedef {import('../record/types.js').Attempt} Attempt */
/** @typedef {import('./types.js').Dealt} Dealt */
/** @typedef {import('./types.js').Opened} Opened */

export class Games {
  /** @type {string[]} The names of the article's other tables, whose games this one does not list. */
  otherTables = [];
  #setting;

  /** @param {import('./play.js').Setting} setting */
  constructor(setting) {
    this.#setting = setting;
  }

  /** The latest first. This reads the whole record. */
  get unfinished() {
    const { attempts } = this.#setting.record.whole;
    const open = attempts.filter(
      (each) => each.outcome === 'open' && !this.otherTables.includes(each.table),
    );
    return open.sort((a, b) => b.at - a.at);
  }

  /** The attempt that was played last, unless it is over. */
  get lastUnfinished() {
    const { record } = this.#setting;
    const recent = record.facts('recent').filter(([key]) => this.#mayTake(key.slice(7)));
    const [fact] = recent.sort((a, b) => b[1] - a[1]);
    const last =
      fact && record.attemptsAt(Number(fact[2])).find(({ table }) => this.#mayTake(table));
    return last?.outcome === 'open' ? last : undefined;
  }

  /** @param {number} deal Those that asking for it may resume: this table's first, then the latest. */
  resumableAt(deal) {
    const { record, table } = this.#setting;
    const isOwn = (/** @type {Attempt} */ each) => Number(each.table === table);
    return record
      .attemptsAt(deal)
      .filter((each) => each.progress && each.kind !== 'practice' && this.#mayTake(each.table))
      .sort((a, b) => isOwn(b) - isOwn(a));
  }

  /**
   * What has become of an attempt in other tabs. One with no move in it gives way to any attempt
   * that has since been begun at its deal.
   * @param {Attempt} attempt
   */
  latestOf(attempt) {
    const isLater = (/** @type {Attempt} */ other) =>
      follows(other, attempt) ||
      (!isBegun(attempt) && other.begun >= attempt.at && other.kind !== 'practice');
    const { record } = this.#setting;
    const later = record.attemptsAt(attempt.deal).filter(isLater);
    const isOurs = (/** @type {Attempt} */ { table }) =>
      table === attempt.table || this.#mayTake(table);
    return later.find((other) => other.progress && isOurs(other)) ?? attempt;
  }

  /**
   * A new attempt, which the record hears of at its first move.
   * @param {Dealt} dealt @param {Partial<Attempt>} [inherited]
   * @param {Opened['game']['actions']} [trail] @param {number} [redoTime]
   * @returns {Opened}
   */
  begin({ game, kind }, inherited = {}, trail = [], redoTime = 0) {
    const { record, world, dealer } = this.#setting;
    /** @type {Attempt} */
    const attempt = {
      id: randomName(world, 8),
      deal: game.dealNumber,
      version: {},
      kind,
      at: record.stamp(world.now()),
      outcome: 'open',
      elapsed: 0,
      moves: game.actions.length,
      help: HELP.none,
      origin: '',
      date: kind === 'daily' ? game.options.daily : '',
      begun: 0,
      table: '',
      progress: progressOf(game, dealer, trail, redoTime),
      ...inherited,
    };
    return { game, attempt };
  }

  /**
   * @param {Attempt} attempt Whatever comes of this, it stays in the record as it is.
   * @returns {Opened | import('./types.js').News} Or why it cannot go on under these rules.
   */
  open(attempt) {
    const { Cls, rules } = this.#setting.dealer;
    const game = attempt.progress ? replay(Cls, attempt.progress, rules) : 0;
    // A win that these rules do not call one stays a win, and so is not played on.
    const isSame = typeof game !== 'number' && (attempt.outcome !== 'won' || isWinCertain(game));
    if (isSame && game.dealNumber === attempt.deal) return { game, attempt };
    const n = typeof game === 'number' ? game : 0;
    const values = { deal: attempt.deal, n };
    return { key: n ? 'otherMove' : 'otherRules', values, isStanding: true };
  }

  /**
   * Its result stays, so deleting a game changes no statistic.
   * @param {Attempt} attempt @returns {() => Attempt} Brings it back.
   */
  delete(attempt) {
    const { record, world } = this.#setting;
    const tab = randomName(world, 4);
    /** @type {Attempt} */
    const deleted = {
      ...resultOf(attempt),
      version: nextVersion(attempt, tab),
      outcome: 'deleted',
      at: attempt.begun,
    };
    record.add({ attempts: [deleted] });
    return () => {
      const back = { ...attempt, version: nextVersion(deleted, tab) };
      record.add({ attempts: [back] });
      return back;
    };
  }

  /**
   * @param {Attempt} attempt From a seat, which may have outlasted the storage or the rules.
   * @param {boolean} wasSaved If so and the record lacks it, the player has cleared the storage.
   * @returns {Attempt | undefined} What has become of it, unless there is no going on with it.
   */
  takeUp(attempt, wasSaved) {
    const { record, dealer } = this.#setting;
    if (!isBegun(attempt)) {
      return attempt.progress?.rules === dealer.rules ? this.latestOf(attempt) : undefined;
    }
    if (!wasSaved) record.add({ attempts: [attempt] });
    const copies = record.copiesFrom(attempt);
    return copies.some(({ outcome }) => outcome !== 'deleted') ? this.latestOf(attempt) : undefined;
  }

  /**
   * Whether this table goes on with that one's games without the player picking them from the menu.
   * Outside an article there are no names. Earlier releases only numbered the tables, as in "#2".
   * @param {string} other
   */
  #mayTake(other) {
    const { table } = this.#setting;
    return !table || !other || other === table || other === table.replace(/.*~/, '#');
  }
}
