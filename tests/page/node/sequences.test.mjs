// Seeded random sequences of all that a player can do, in two tabs. The test keeps its own account
// of the games, from the commands alone, and holds the record to it after every step.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Browser, figuresOf, page, playAny, playWell } from './harness.mjs';

const { follows, gameOf, isBegun, merge } = await page('record/attempts');
const { formatBackup, readBackup } = await page('record/backup');
const { formatPart } = await page('record/format');
const { resetStatistics, undoReset } = await page('record/statistics');

const DAY_MS = 86_400_000;
const DEALS = [2, 7, 66];
const pick = (items, choice) => items[choice % items.length];
const backupOf = (tab) => formatBackup(new Map([['yukon', tab.record]]));
const read = (tab, text) => readBackup(new Blob([text]), new Map([['yukon', tab.record]]));
const position = ({ play }) => JSON.stringify(play.game.snapshot().p);
const total = (tab, name) => Object.values(figuresOf(tab)).reduce((sum, it) => sum + it[name], 0);

const COMMANDS = {
  move: ({ tab }, n) => playAny(tab, n),
  moves: ({ tab }, n) => playWell(tab, 1 + (n % 5)),
  win: ({ tab }) => playWell(tab),
  nearlyWin({ tab }) {
    for (let left = 40; left > 0 && tab.play.attempt.outcome === 'open'; left--) playWell(tab, 4);
  },
  finish: ({ browser }) => browser.runTimers(),
  undo: ({ tab }) => tab.undo(),
  redo: ({ tab }) => tab.play.redo(),
  hint: ({ tab }) => tab.noteHelp(1),
  restart: ({ tab }) => tab.restart(),
  new({ tab }) {
    const played = new Set(tab.record.whole.attempts.map(({ deal }) => deal));
    tab.newDeal();
    assert.ok(!played.has(tab.play.attempt.deal));
  },
  grade({ browser }, n) {
    browser.kind = pick(['easy', 'random', 'winnable'], n);
  },
  number: ({ tab }, n) => tab.openDeal(pick(DEALS, n)),
  daily: ({ tab }, n) => tab.open(pick(['daily', '2026-12-29'], n)),
  resume({ tab }, n) {
    const attempt = pick(tab.games.unfinished, n);
    if (attempt) tab.resume(attempt);
  },
  delete({ tab }, n) {
    const attempt = pick(tab.games.unfinished, n);
    if (!attempt) return;
    const bringBack = tab.games.delete(attempt);
    return { deleted: attempt, back: n % 2 ? bringBack() : null, tab };
  },
  playFromHere({ tab }, n) {
    const { game } = tab.play;
    tab.pause('review', true);
    tab.playFrom(game.seed, game.actions.slice(0, n % (game.actions.length + 1)), n % 3 > 0);
  },
  async link({ browser, tabs, index }, n) {
    if (!tabs[index].record.isSaved) return;
    browser.close(tabs[index]);
    tabs[index] = await browser.open(pick(DEALS, n), { moves: n % 2 ? 'ASF' : null });
    if (n % 2) tabs[index].endReview();
  },
  async reload({ browser, tabs, index, tab }, n) {
    if (!tab.record.isSaved) return; // The page has said that this would lose what it could not store.
    browser.deliver();
    const before = position(tab);
    const isOver = tab.play.attempt.outcome === 'won';
    const isListed = tab.games.unfinished.some((each) => follows(each, tab.play.attempt));
    tabs[index] = await browser.reload(tab, n % 4 || !isListed ? 'usual' : 'score');
    if (!isOver && isListed) assert.equal(position(tabs[index]), before);
  },
  hear: ({ browser }) => browser.deliver(),
  midnight({ browser }) {
    browser.time += DAY_MS;
  },
  clockSetBack({ browser }) {
    browser.time -= 1000;
  },
  full({ browser }) {
    browser.isFull = !browser.isFull;
  },
  backup({ tab, backups }) {
    backups.push(backupOf(tab));
  },
  async import({ tab, backups }, n) {
    if (backups.length === 0) return;
    assert.equal(await read(tab, pick(backups, n)), 'backupRead');
    const once = backupOf(tab);
    await read(tab, pick(backups, n));
    assert.equal(backupOf(tab), once);
  },
  resetAndBack({ tab }) {
    const before = figuresOf(tab);
    resetStatistics(tab.record, tab.world.now());
    undoReset(tab.record);
    assert.deepEqual(figuresOf(tab), before);
  },
};
const OFTEN = ['move', 'moves', 'moves', 'hear', 'restart'];

class Account {
  /** Every version that a tab has had in play, with the position that it showed. */
  seen = new Map();
  deleted = [];

  note(tabs) {
    for (const tab of tabs.filter(({ play }) => isBegun(play.attempt))) {
      const { attempt } = tab.play;
      this.seen.set(JSON.stringify([attempt.id, attempt.version]), [attempt, position(tab), tab]);
    }
  }

  noteDeleted({ deleted, back, tab }) {
    this.deleted.push(deleted);
    const shown = JSON.stringify(tab.games.open(deleted).game.snapshot().p);
    if (back) this.seen.set(JSON.stringify([back.id, back.version]), [back, shown, tab]);
  }

  check(tabs) {
    const all = [...this.seen.values()];
    const games = new Set(all.flatMap(([each]) => (each.kind === 'practice' ? [] : gameOf(each))));
    for (const tab of tabs) {
      for (const { played, wins, unaidedWins, streak, bestStreak } of Object.values(
        figuresOf(tab),
      )) {
        assert.ok(
          unaidedWins <= wins && wins <= played && streak <= bestStreak && bestStreak <= wins,
        );
      }
      assert.ok(total(tab, 'played') <= games.size, 'A game is counted twice');
    }
    const isOver = (attempt) =>
      this.deleted.some((each) => follows(each, attempt)) ||
      all.some(([later]) => follows(later, attempt) && !follows(attempt, later));
    for (const [attempt, shown, owner] of all) {
      if (attempt.outcome !== 'open' || isOver(attempt)) continue;
      // Only the tab that played it has what a full storage would not take.
      for (const tab of tabs.filter((each) => each === owner || owner.record.isSaved)) {
        const copies = tab.games.unfinished.filter((each) => follows(each, attempt));
        const opened = copies.map((copy) => JSON.stringify(tab.games.open(copy).game.snapshot().p));
        assert.ok(opened.includes(shown), 'An unfinished attempt cannot be reached');
      }
    }
    return games.size;
  }
}

const step = fc.tuple(fc.constantFrom(...Object.keys(COMMANDS), ...OFTEN), fc.nat(1), fc.nat(999));

async function run(steps, afterStep = () => {}) {
  const browser = new Browser();
  const [tabs, backups] = [[await browser.open(2), await browser.open(2)], []];
  for (const [name, index, n] of steps) {
    browser.time += 700;
    const outcome = await COMMANDS[name]({ browser, tabs, index, tab: tabs[index], backups }, n);
    afterStep(tabs, outcome);
  }
  return { browser, tabs, backups };
}

test('nothing is lost, and nothing is counted twice', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 25, maxLength: 45 }),
    async (steps) => {
      const account = new Account();
      const { browser, tabs } = await run(steps, (open, outcome) => {
        if (outcome?.deleted) account.noteDeleted(outcome);
        account.note(open);
        account.check(open);
      });
      browser.isFull = false;
      for (const tab of tabs) tab.record.add({});
      browser.deliver();
      account.note(tabs);
      const later = await browser.open();
      assert.equal(total(later, 'played'), account.check([...tabs, later]));
      for (const tab of tabs) assert.deepEqual(figuresOf(tab), figuresOf(later));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 60) });
});

test('records merge to the same in any order and grouping', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 20, maxLength: 30 }),
    async (steps) => {
      const copies = [];
      await run([['full', 0, 0], ...steps], (tabs) =>
        copies.push(tabs[copies.length % 2].record.whole),
      );
      const text = (part) => JSON.stringify(formatPart(part));
      const whole = merge(...copies);
      assert.equal(text(copies.reduceRight((sum, each) => merge(sum, each))), text(whole));
      assert.equal(
        text(merge(merge(...copies.slice(9)), merge(...copies.slice(0, 14)))),
        text(whole),
      );
      assert.equal(text(merge(whole, whole)), text(whole));
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 20 });
});
