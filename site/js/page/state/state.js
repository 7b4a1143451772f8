// What one table has in play, and every command that changes it. It knows no DOM: views call it,
// and draw what it tells them.

import { playAction } from '../../../../generator/runtime/session/actions.js';
import { gameOf, isBegun } from '../record/attempts.js';
import { formatAttempt, parseAttempt } from '../record/format.js';
import { formatActions } from '../record/trail.js';
import { Games } from './games.js';
import { Play } from './play.js';
import { isToday, parseDay, parseDeal } from './wishes.js';

/** @typedef {import('../record/types.js').Attempt} Attempt */
/** @typedef {import('./types.js').News} News */
/** @typedef {import('./types.js').Opened} Opened */
/** @typedef {import('./types.js').Request} Request */
/** @typedef {import('./types.js').Seat} Seat */
/** @typedef {import('./types.js').StateEvent} StateEvent */
/** @typedef {'hidden' | 'outOfSight' | 'hiddenByArticle' | 'script' | 'dialog' | 'review'} Pause */

/** How long a day's deal is looked for, at first and if the player insists. */
const DAILY_SECONDS = { usual: 20, longer: 600 };
/** After this long, the search for it goes on behind another deal. */
const PATIENCE_MS = 1000;

export class State {
  /** @type {{deal: number, moves: string} | null} The link whose moves are under review. */
  linkInReview = null;
  /** @type {News[]} What there was to tell before any view could. */
  #untold = [];
  /** @type {(news: News) => unknown} */
  #say = (news) => this.#untold.push(news);
  /** @type {Play | undefined} */
  #play;
  /** @type {Attempt | undefined} What New or Restart left. Until the next move, Undo returns to it. */
  #left;
  /** @type {Set<Pause>} */
  #pauses = new Set();
  /** @type {Set<number>} The deals that this visit has shown, played or not. */
  #shown = new Set();
  /** @type {((event: StateEvent) => void)[]} */
  #listeners = [];
  /** Counts what the player asks for, so that a daily deal that is found late replaces nothing. */
  #requests = 0;
  /** @type {string | undefined} The date that was today when its deal was opened. It keeps its address past midnight. */
  #dateOfDaily;
  /** @type {{deal: number, date: string} | undefined} What is on the table while a day's deal is looked for. */
  #standIn;
  #setting;

  /**
   * @param {import('./dealer.js').Dealer} dealer
   * @param {import('../record/record.js').PlayerRecord} record
   * @param {string} table Its name, in an article.
   */
  constructor(dealer, record, table = '') {
    this.dealer = dealer;
    this.record = record;
    this.world = dealer.world;
    this.#setting = { dealer, record, table, world: dealer.world, emit: this.#emit };
    this.games = new Games(this.#setting);
    record.onChange = () => this.catchUp();
  }

  get play() {
    return /** @type {Play} */ (this.#play);
  }

  get canUndo() {
    return Boolean(this.#left) || this.play.game.canUndo();
  }

  get isInReview() {
    return this.#pauses.has('review');
  }

  get isDeadEnd() {
    return !this.play.game.isWon() && !this.play.game.hasMoves();
  }

  /** @returns {Request} What asks for this table as it is. A new deal has no number until it is played. */
  get address() {
    const { attempt } = this.play;
    const link = this.linkInReview;
    if (link) return { deal: String(link.deal), moves: link.moves };
    const isNew = !isBegun(attempt) && !attempt.origin && attempt.kind !== 'numbered';
    const date = isNew && this.#standIn?.deal === attempt.deal ? this.#standIn.date : attempt.date;
    const day = [this.world.today(), this.#dateOfDaily].includes(date) ? 'daily' : date;
    return { deal: day || (isNew ? null : String(attempt.deal)), moves: null };
  }

  /** @returns {Seat} */
  get seat() {
    const left = this.#left && formatAttempt(this.#left);
    const { isSaved } = this.record;
    return { address: this.address, attempt: formatAttempt(this.play.attempt), left, isSaved };
  }

  /** @param {(event: StateEvent) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {(news: News) => void} view It also hears what there was to tell before. */
  tellNewsTo(view) {
    this.#say = view;
    for (const news of this.#untold.splice(0)) view(news);
  }

  /**
   * Puts the first game in play.
   * @param {Request} asked By the address.
   * @param {Seat | null} [seat] What this table last had in play.
   * @param {boolean} [isReturning] Whether to go on from the seat, whatever is asked.
   */
  async start(asked, seat = null, isReturning = false) {
    const seated = attemptsIn(seat);
    const { deal: text, moves } = seat && seated[0] && isReturning ? seat.address : asked;
    const [deal, today] = [parseDeal(text, this.dealer.maxDeal), this.world.today()];
    if (deal && moves !== null && this.dealer.parts) this.linkInReview = { deal, moves };

    const [own, left] = seated.map((each) => this.games.takeUp(each, Boolean(seat?.isSaved)));
    const isStale = isToday(text) && own?.date !== today;
    const isAsked = own?.kind !== 'practice' && own?.deal === deal;
    const isStandIn = own && !own.date && parseDay(text, today);
    const staysSeated = isReturning ? !(isStale && own?.outcome === 'won') && !isStandIn : isAsked;
    // Behind a friend's review lies the reader's own game.
    const behind =
      this.linkInReview &&
      (own?.outcome === 'open' ? own : (this.games.lastUnfinished ?? this.games.unfinished[0]));
    const wanted = (staysSeated && own) || behind;
    if (wanted && this.#tryToResume(wanted)) {
      if (wanted === own && !isBegun(own)) this.#left = left;
      if (isStale) this.#dateOfDaily = wanted.date;
      if (isStale) this.#tell('newDaily', { key: 'play', accept: () => this.openDaily(today) });
    } else await this.open(text);

    const { attempt } = this.play;
    // A plain frame is sent back to its first address when its article is reloaded.
    const wasLeft = own?.outcome === 'open' && isBegun(own) && own.deal !== attempt.deal;
    if (wasLeft || (!deal && !isBegun(attempt) && !this.#left)) this.#offerLastUnfinished();
    if (this.linkInReview) this.pause('review', true);
    this.#emit({ type: 'seat' });
  }

  /** @param {string | null} text A deal as someone gave it, or null for a new one. */
  async open(text) {
    const { maxDeal, parts } = this.dealer;
    const [deal, date] = [parseDeal(text, maxDeal), parts && parseDay(text, this.world.today())];
    if (deal) return this.openDeal(deal);
    if (date) return this.openDaily(date);
    this.newDeal();
    if (text !== null)
      this.#say({ key: 'badDeal', values: { text: text.slice(0, 24), max: maxDeal } });
  }

  /** Never one that this player has played. */
  newDeal() {
    const isKnown = (/** @type {number} */ deal) =>
      this.#shown.has(deal) || this.record.attemptsAt(deal).length > 0;
    this.#switchTo(this.games.begin(this.dealer.fresh(isKnown)));
  }

  /** @param {number} deal It is a daily deal however it is asked for, if it is a recent day's. */
  async openDeal(deal) {
    const date = this.dealer.possibleDayOf(deal);
    const openAsNumber = () => this.#resumeOr(this.dealer.numbered(deal));
    if (!date) return openAsNumber();
    await this.#seekDaily(date, DAILY_SECONDS.usual, openAsNumber, (found, isStandingIn) => {
      if (found && found !== 'outOfTime' && found.game.dealNumber === deal) this.#resumeOr(found);
      else if (!isStandingIn) openAsNumber();
    });
  }

  /** @param {string} date */
  async openDaily(date, seconds = DAILY_SECONDS.usual) {
    const movesBefore = this.#play?.moves ?? 0;
    const standIn = () => {
      this.newDeal();
      this.#standIn = { deal: this.play.attempt.deal, date };
      this.#emit({ type: 'seat' });
      this.#tell('seekingDaily');
    };
    if (this.#play) this.#tell('seekingDaily');
    await this.#seekDaily(date, seconds, this.#play ? null : standIn, (found) => {
      if (!found || found === 'outOfTime') {
        if (!this.#play) this.newDeal();
        const offer = {
          key: 'lookLonger',
          accept: () => this.openDaily(date, DAILY_SECONDS.longer),
        };
        return found ? this.#tell('dailyNotYet', offer) : this.#tell('noDaily');
      }
      const accept = () => this.#resumeOr(found);
      // A player who has gone on meanwhile must not have the cards changed under their hand.
      if ((this.#play?.moves ?? 0) === movesBefore) accept();
      else this.#tell('dailyFound', { key: 'play', accept });
    });
  }

  /**
   * Resolves once the search has ended or, if it is slow, once `standIn` has filled the table.
   * @param {string} date @param {number} seconds @param {(() => void) | null} standIn
   * @param {(found: import('./types.js').DailyOutcome, isStandingIn: boolean) => void} onEnd It is
   *   not called if the player has asked for something else.
   */
  #seekDaily(date, seconds, standIn, onEnd) {
    let [request, isStandingIn] = [++this.#requests, false];
    return new Promise((resolve, reject) => {
      const cancel = this.world.later(() => {
        if (!standIn || request !== this.#requests) return;
        standIn();
        [request, isStandingIn] = [this.#requests, true];
        resolve(undefined);
      }, PATIENCE_MS);
      const end = (/** @type {import('./types.js').DailyOutcome} */ found) => {
        cancel();
        if (request === this.#requests) onEnd(found, isStandingIn);
      };
      this.dealer.daily(date, seconds).then(end).then(resolve, reject);
    });
  }

  /** @param {Attempt} attempt One of the unfinished. If it cannot go on, the player is told why. */
  resume(attempt) {
    this.#tryToResume(this.games.latestOf(attempt));
  }

  /** Begins another attempt at the deal. Redo has the moves of an unfinished one. */
  restart() {
    const { game, attempt, trail, trailTime } = this.play;
    if (game.moves === 0) return;
    const again = { game: new this.dealer.Cls(game.seed, game.options).boot(), kind: attempt.kind };
    const { date } = attempt;
    if (attempt.outcome === 'won') return this.#switchTo(this.games.begin(again, { date }));
    const origin = gameOf(attempt);
    this.#switchTo(this.games.begin(again, { date, origin }, trail, trailTime), 'restartedUndo');
  }

  /**
   * Begins another attempt at a position of a review. From the player's own unfinished game it
   * counts as the same game, and from any other it is practice.
   * @param {number} deal @param {import('../../engine.js').Action[]} actions
   * @param {boolean} isOwn Whether the player made them, in the game in play or on from it.
   */
  playFrom(deal, actions, isOwn) {
    const { game: own, attempt, trail, elapsed } = this.play;
    const isSameGame = isOwn && attempt.outcome === 'open';
    if (isSameGame && formatActions(actions) === formatActions(own.actions))
      return this.endReview();
    const { Cls } = this.dealer;
    const game = isSameGame
      ? new Cls(own.seed, own.options).boot()
      : this.dealer.numbered(deal).game;
    for (const action of actions) playAction(game, action);
    const inherited = { origin: gameOf(attempt), date: attempt.date, elapsed };
    const isOnTrail = formatActions(trail.slice(0, actions.length)) === formatActions(actions);
    this.#switchTo(
      isSameGame
        ? this.games.begin({ game, kind: attempt.kind }, inherited, isOnTrail ? trail : actions)
        : this.games.begin({ game, kind: 'practice' }, {}, actions),
    );
  }

  /** Right after New or Restart, this brings back the whole game. */
  undo() {
    const left = this.#left;
    if (!left) return void this.play.game.undo();
    const opened = this.games.open(this.games.latestOf(left));
    this.#left = undefined;
    if ('game' in opened) this.#put(opened);
    else this.#emit({ type: 'change', hasMoved: false });
    this.#say('game' in opened ? { key: 'broughtBack' } : opened);
  }

  /** @param {number} level One of HELP. @param {number} deal That the player had help with. */
  noteHelp(level, deal = this.play.attempt.deal) {
    const { attempt } = this.play;
    const isInPlay = attempt.deal === deal && isBegun(attempt) && attempt.outcome === 'open';
    if (!isInPlay) this.record.add({ facts: [[`help ${deal}`, level]] });
    else if (level > attempt.help) this.play.save({ help: level });
  }

  /** @param {Pause} reason @param {boolean} holds The clock runs only while no reason holds. */
  pause(reason, holds) {
    if (holds) this.#pauses.add(reason);
    else this.#pauses.delete(reason);
    if (this.isInReview) this.#play?.stopCollecting();
    this.#play?.pause(this.#pauses.size > 0);
  }

  /** @param {boolean} isPaused By the owner's script. A finish that is playing itself waits too. */
  interrupt(isPaused) {
    this.pause('script', isPaused);
    if (isPaused) this.play.stopCollecting();
    else if (!this.isInReview) this.play.finishIfCertain();
  }

  endReview() {
    this.linkInReview = null;
    this.pause('review', false);
    this.#emit({ type: 'game' });
    this.play.finishIfCertain();
    this.catchUp();
    this.#emit({ type: 'seat' });
  }

  /** Follows the attempt in play to where another tab has taken it. */
  catchUp() {
    if (!this.#play || this.isInReview) return;
    const { attempt } = this.#play;
    const latest = this.games.latestOf(attempt);
    const [ours, theirs] = [attempt, latest].map(({ id, progress }) =>
      JSON.stringify([id, progress?.trail, progress?.made, progress?.position]),
    );
    if (ours === theirs) return this.#play.adopt(latest);
    const opened = this.games.open(latest);
    if (!('game' in opened)) return;
    this.#left = undefined;
    // The other tab plays the finish, and two that both did would diverge.
    this.#put(opened, false);
    this.#say({ key: 'otherTab' });
  }

  /** @param {import('./types.js').Dealt} dealt Played only if there is no attempt at it to resume. */
  #resumeOr(dealt) {
    const { attempt: own } = this.#play ?? {};
    const { dealNumber: deal, options } = dealt.game;
    const isInPlay = own?.deal === deal && own.kind !== 'practice';
    const tries = [...(isInPlay ? [own] : []), ...this.games.resumableAt(deal)];
    /** @type {News | undefined} */
    let refusal;
    for (const attempt of tries) {
      // The same deal may have been opened by its number.
      const isNewlyDaily = dealt.kind === 'daily' && !attempt.date;
      if (isNewlyDaily && !isBegun(attempt)) continue;
      const elapsed = attempt === own ? this.play.elapsed : attempt.elapsed;
      const progress = isNewlyDaily
        ? attempt.progress && { ...attempt.progress, options }
        : attempt.progress;
      const opened = this.games.open({ ...attempt, elapsed, progress });
      if ('game' in opened) {
        if (attempt === own) this.#put(opened);
        else this.#switchTo(opened);
        if (isNewlyDaily) this.play.save({ kind: 'daily', date: options.daily });
        if (isNewlyDaily) this.#emit({ type: 'change', hasMoved: false });
        return;
      }
      if (attempt.outcome === 'open') refusal ??= opened;
    }
    this.#switchTo(this.games.begin(dealt));
    if (refusal) this.#say(refusal);
  }

  /** @param {Attempt} attempt */
  #tryToResume(attempt) {
    const opened = this.games.open(attempt);
    if ('game' in opened) this.#switchTo(opened);
    else if (isBegun(attempt) && attempt.outcome === 'open') this.#say(opened);
    return 'game' in opened;
  }

  /** Or says, once, why it cannot go on. */
  #offerLastUnfinished() {
    const last = this.games.lastUnfinished;
    if (!last || this.#untold.length > 0) return;
    const opened = last.progress?.rules === this.dealer.rules ? null : this.games.open(last);
    const told = `told ${last.deal} ${last.id} ${this.dealer.rules}`;
    if (!opened || 'game' in opened) {
      this.#tell('unfinished', { key: 'resume', accept: () => this.resume(last) }, last.deal);
    } else if (!this.record.fact(told)) {
      this.record.add({ facts: [[told, 0]] });
      this.#say(opened);
    }
  }

  /** @param {Opened} opened @param {string} [key] Says that Undo brings back the game that it leaves. */
  #switchTo(opened, key = 'leftGame') {
    this.#play?.pause(true);
    const leaving = this.#play?.game.won ? undefined : this.#play?.attempt;
    this.#left = isBegun(opened.attempt) ? undefined : (this.#left ?? leaving);
    this.#put(opened);
    const { insteadOfWinnable, insteadOfGrade } = opened.game.options;
    const isInstead = (insteadOfWinnable || insteadOfGrade) && !isBegun(opened.attempt);
    const offer = this.#left && isBegun(this.#left) && { key: 'undo', accept: () => this.undo() };
    if (isInstead || offer)
      this.#say({ key: isInstead ? 'instead' : key, offer: offer || undefined });
  }

  /** @param {Opened} opened */
  #put(opened, shouldFinish = true) {
    this.#requests++;
    if (this.#play) {
      this.#play.end();
      this.linkInReview = null;
      this.#pauses.delete('review');
    }
    this.#play = undefined;
    this.#play = new Play(opened, this.#setting);
    this.#play.pause(this.#pauses.size > 0);
    if (opened.attempt.date === this.world.today()) this.#dateOfDaily = opened.attempt.date;
    this.#shown.add(opened.attempt.deal);
    if (shouldFinish) this.#play.finishIfCertain();
    this.#emit({ type: 'game' });
    this.#emit({ type: 'seat' });
  }

  /** @param {string} key @param {News['offer']} [offer] @param {number} [deal] */
  #tell(key, offer, deal = 0) {
    this.#say({ key, values: { deal }, offer, isStanding: true });
  }

  /** @param {StateEvent} event */
  #emit = (event) => {
    if (!this.#play) return;
    if (event.type === 'seat' && isBegun(this.#play.attempt)) this.#left = undefined;
    for (const listener of this.#listeners) listener(event);
  };
}

/** @param {Seat | null} seat @returns {Attempt[]} None if it cannot be read. */
function attemptsIn(seat) {
  try {
    return seat?.address ? [seat.attempt, ...(seat.left ? [seat.left] : [])].map(parseAttempt) : [];
  } catch {
    return [];
  }
}
