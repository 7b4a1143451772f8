// A player's browser without a DOM: storage, clocks and tabs, around the state of a built site.

import { pathToFileURL } from 'node:url';

const load = (site, path) => import(`${pathToFileURL(site)}/js/${path}.js`);
export const page = (path) => load(process.env.SITE, `page/${path}`);

const { PlayerRecord } = await page('record/record');
const { statistics } = await page('record/statistics');
const { Store } = await page('record/store');
const { Dealer } = await page('state/dealer');
const { State } = await page('state/state');
const { mulberry32 } = await load(process.env.SITE, 'rng');

/** The same game under the rules of each site that the test has built. */
export const GAMES = {};
for (const [name, site] of Object.entries(JSON.parse(process.env.SITES))) {
  const [Cls] = Object.values(await load(site, 'games/yukon'));
  const ask = Cls.parts.worker.ask.bind(Cls.parts.worker);
  const days = new Map();
  Cls.parts.worker.ask = (_, { date }) =>
    days.set(date, days.get(date) ?? ask('daily', { date, seconds: Infinity })).get(date);
  GAMES[name] = Cls;
}

export class Browser {
  time = Date.parse('2026-12-30T12:00:00Z');
  isFull = false;
  kind = 'winnable';
  /** What other tabs have yet to hear of. */
  events = [];
  listeners = new Set();
  timers = new Set();

  constructor(stored = {}, seed = 1) {
    this.texts = new Map(Object.entries(stored));
    this.world = {
      now: () => this.time,
      ticks: () => this.time,
      today: () => new Date(this.time).toISOString().slice(0, 10),
      random: mulberry32(seed),
      later: (task) => {
        this.timers.add(task);
        return () => this.timers.delete(task);
      },
    };
  }

  record() {
    const own = new Set();
    const storage = {
      keys: () => [...this.texts.keys()],
      get: (key) => this.texts.get(key) ?? null,
      set: (key, text) => {
        if (this.isFull && text?.length > (this.texts.get(key)?.length ?? 0)) return false;
        if (text === null) this.texts.delete(key);
        else this.texts.set(key, text);
        for (const listener of this.listeners) {
          if (!own.has(listener))
            this.events.push(() => this.listeners.has(listener) && listener(key));
        }
        return true;
      },
      onChange: (listener) => {
        own.add(listener);
        this.listeners.add(listener);
      },
    };
    const close = () => {
      for (const listener of own) this.listeners.delete(listener);
    };
    return Object.assign(new PlayerRecord(new Store('yukon', [storage])), { close });
  }

  async open(deal = null, { moves = null, seat, rules = 'usual' } = {}) {
    const record = this.record();
    const dealer = new Dealer(GAMES[rules], this.world, () => this.kind);
    await record.takeUpEarlierReleases(dealer.rules);
    const tab = new State(dealer, record);
    await tab.start({ deal: deal && String(deal), moves }, seat, Boolean(seat));
    tab.news = [];
    tab.tellNewsTo((news) => tab.news.push(news));
    return tab;
  }

  close(tab) {
    tab.play.end();
    tab.record.close();
  }

  reload(tab, rules) {
    this.close(tab);
    return this.open(tab.address.deal, { seat: JSON.parse(JSON.stringify(tab.seat)), rules });
  }

  /** Tabs that answered each other for ever would fail here. */
  deliver() {
    for (let count = 0; this.events.length > 0; count++) {
      if (count > 5000) throw new Error('The tabs never fall quiet');
      this.events.shift()();
    }
  }

  runTimers() {
    for (const task of this.timers) {
      this.timers.delete(task);
      task();
    }
  }
}

export const figuresOf = (tab) => statistics(tab.record.whole, tab.world.today());

/** Follows the solver without asking for a hint, so that it counts as no help. */
export function playWell({ play: { game } }, count = Infinity) {
  const trial = game.constructor.deserialize(game.constructor, game.serialize());
  for (let left = count; left > 0 && !game.won; left--) {
    const move = trial.hint();
    if (!move.from) return;
    trial.drop(move.from, move.idx, move.to);
    game.applyAction(trial.actions.at(-1));
  }
}

export function playAny({ play: { game } }, choice) {
  const moves = game.tableau.flatMap((from) =>
    from.cards.flatMap((_, idx) => game.targets(from, idx).map((to) => [from, idx, to])),
  );
  if (moves.length > 0) game.drop(...moves[choice % moves.length]);
}
