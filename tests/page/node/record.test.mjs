// The record's promises, one case each.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Browser, figuresOf, GAMES, page, playAny, playWell } from './harness.mjs';

const { formatBackup, readBackup } = await page('record/backup');
const { resetStatistics, wonDays } = await page('record/statistics');

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../data/${name}.json`, import.meta.url)));
const listed = (tab) => tab.games.unfinished.map(({ deal, moves }) => `${deal}:${moves}`).sort();
const some = (figures, ...names) => names.map((name) => figures[name]);
const records = (tab) => new Map([['yukon', tab.record]]);

test('one tab restarts and another moves, and both games are kept', async () => {
  const browser = new Browser();
  const first = await browser.open(12345);
  playWell(first, 40);
  const second = await browser.open(12345);
  first.restart();
  playWell(first, 1);
  playWell(second, 1);
  browser.deliver();
  assert.deepEqual(listed(first), ['12345:1', '12345:41']);
  assert.equal(figuresOf(first).numbered.played, 1);
});

test('copies that diverge are both kept, and count as one game and one win', async () => {
  const browser = new Browser();
  const first = await browser.open(2);
  playWell(first, 3);
  const second = await browser.open(2);
  playWell(first, 2);
  second.undo();
  browser.deliver();
  assert.deepEqual(listed(second), ['2:2', '2:5']);
  for (const tab of [first, second]) playWell(tab);
  assert.deepEqual(some(figuresOf(first).numbered, 'played', 'wins'), [1, 1]);
});

test('600 unfinished games are all kept', async () => {
  const tab = await new Browser().open(1);
  for (let deal = 1; tab.games.unfinished.length < 600 && deal < 700; deal++) {
    await tab.openDeal(deal);
    playAny(tab, 0);
  }
  assert.equal(tab.games.unfinished.length, 600);
});

test('a grade never repeats its list, even over reloads', async () => {
  const browser = Object.assign(new Browser(), { kind: 'easy' });
  const deals = [];
  for (let visit = 0; visit < 20; visit++) {
    const tab = await browser.open();
    playWell(tab, 1);
    deals.push(tab.play.attempt.deal);
  }
  assert.equal(new Set(deals).size, 20);
  assert.deepEqual(deals.slice(0, 16).sort(), [...GAMES.usual.parts.gradedDeals.easy].sort());
});

test('a restart is help only once it has been played', async () => {
  for (const [moves, unaided] of [
    [0, 1],
    [1, 0],
  ]) {
    const tab = await new Browser().open(2);
    playWell(tab, 5);
    const long = tab.play.attempt;
    tab.restart();
    playWell(tab, moves);
    if (moves) tab.resume(long);
    else tab.undo();
    playWell(tab);
    assert.deepEqual(some(figuresOf(tab).numbered, 'played', 'wins', 'unaidedWins'), [
      1,
      1,
      unaided,
    ]);
  }
});

test('a tab that is closed during the finish has won, with all its moves', async () => {
  const [browser, other] = [new Browser(), new Browser()];
  const [closed, finished] = [await browser.open(2), await other.open(2)];
  playWell(finished);
  for (const action of finished.play.game.actions.slice(0, -3))
    closed.play.game.applyAction(action);
  browser.close(closed);
  assert.deepEqual(figuresOf(await browser.open()), figuresOf(finished));
});

test('a game begun by an old number and won from the calendar is one daily game', async () => {
  const browser = new Browser();
  const { seed } = await GAMES.usual.parts.worker.ask('daily', { date: '2026-06-01' });
  const tab = await browser.open(seed);
  playWell(tab, 3);
  await tab.openDaily('2026-06-01');
  assert.equal(tab.play.moves, 3);
  playWell(tab);
  const { daily, numbered } = figuresOf(tab);
  assert.deepEqual([daily.played, daily.wins, numbered.played], [1, 1, 0]);
  assert.deepEqual([...wonDays(tab.record.whole)], ['2026-06-01']);
});

test('a game that is won after a reset counts, and earlier ones do not', async () => {
  const tab = await new Browser().open(1);
  playWell(tab);
  await tab.openDeal(2);
  playWell(tab, 2);
  resetStatistics(tab.record, tab.world.now());
  assert.equal(figuresOf(tab).numbered.played, 0);
  playWell(tab);
  assert.deepEqual(some(figuresOf(tab).numbered, 'played', 'wins', 'bestStreak'), [1, 1, 1]);
});

test('the first release’s record opens whole', async () => {
  const stored = sample('storage-v1-played');
  const browser = new Browser(stored);
  const tab = await browser.open(7);
  assert.deepEqual([tab.play.moves, tab.play.trail.length], [3, 4]);
  assert.deepEqual(listed(tab), ['5:0', '7:3']);
  const names = ['played', 'wins', 'fewestMoves', 'streak', 'bestStreak'];
  assert.deepEqual(some(figuresOf(tab).numbered, ...names), [4, 2, 94, 1, 1]);
  playWell(tab);
  assert.deepEqual(some(figuresOf(tab).numbered, 'played', 'wins', 'streak'), [4, 3, 2]);
  await tab.openDeal(5);
  assert.equal(tab.play.trail.length, 6);
  for (const [key, text] of Object.entries(stored)) assert.equal(browser.texts.get(key), text);
});

test('the second release’s record opens whole, with what other rules had set aside', async () => {
  const stored = sample('storage-v2');
  const tab = await new Browser(stored).open();
  assert.deepEqual(
    tab.news.map(({ key, values }) => [key, values.deal]),
    [['unfinished', 7]],
  );
  const { numbered, daily, easy } = figuresOf(tab);
  // Under three sets of rules, it had played 4, 2 and 1 by number, and won 1, 1 and 0.
  assert.deepEqual(some(numbered, 'played', 'wins', 'unaidedWins', 'streak'), [7, 2, 2, 1]);
  assert.deepEqual(some(daily, 'played', 'wins', 'streak', 'bestStreak'), [3, 2, 2, 2]);
  assert.deepEqual(some(easy, 'played', 'wins', 'fewestMoves', 'streak'), [1, 1, 109, 1]);

  const saves = Object.entries(stored).filter(([key]) => /yukon\.0.*\.game\./.test(key));
  const copies = saves
    .flatMap(([, text]) => [JSON.parse(text).data])
    .flatMap((it) => [it, it.beforeRestart ?? []].flat());
  assert.equal(copies.length, 12);
  for (const { game, deal, elapsed, redo, attempt: id } of copies) {
    const isIt = (each) => each.id === id && each.progress.made === game.actions.length;
    const attempt = tab.record.attemptsAt(deal).find(isIt);
    assert.deepEqual([attempt.elapsed, attempt.outcome === 'won'], [elapsed, game.won]);
    tab.resume(attempt);
    if (deal === 11) assert.equal(tab.news.at(-1).key, 'otherMove');
    else
      assert.deepEqual(
        [tab.play.game.snapshot().p, tab.play.trail],
        [game.snap.p, [...game.actions, ...redo]],
      );
  }
});

test('what a tab of an earlier release counts later is not added twice', async () => {
  const browser = new Browser(sample('storage-v1-played'));
  await browser.open();
  const key = [...browser.texts.keys()].find((each) => each.endsWith('.statistics'));
  const { data } = JSON.parse(browser.texts.get(key));
  data.kinds.numbered.played++;
  data.attempts.unshift({ id: 'later', kind: 'numbered', isWon: false });
  browser.texts.set(key, JSON.stringify({ version: 1, data }));
  assert.equal(figuresOf(await browser.open()).numbered.played, 5);
});

test('the totals of two browsers add up, once', async () => {
  const one = await new Browser(sample('storage-v1-played')).open();
  const two = await new Browser(sample('storage-v2'), 2).open();
  for (const [to, from] of [
    [one, two],
    [two, one],
    [one, two],
  ]) {
    await readBackup(new Blob([formatBackup(records(from))]), records(to));
  }
  assert.deepEqual([figuresOf(one).numbered.played, figuresOf(two)], [11, figuresOf(one)]);
});

test('a backup that cannot be read changes nothing, and a tidied one is read', async () => {
  const source = await new Browser().open(2);
  playWell(source, 3);
  const text = formatBackup(records(source));
  const browser = new Browser({}, 2);
  const tab = await browser.open();
  for (const [content, outcome] of [
    [text.slice(0, -9), 'backupDamaged'],
    [text.replace('"made":3', '"made":2'), 'backupDamaged'],
    ['', 'backupDamaged'],
    ['null', 'backupForeign'],
    ['{"sol.settings": {}}', 'backupForeign'],
    [formatBackup(new Map([['russian', source.record]])), 'backupForeign'],
    [text.replace('"version":2', '"version":3'), 'backupNewer'],
    [text.padEnd(20_000_001), 'backupTooLarge'],
  ]) {
    assert.equal(await readBackup(new Blob([content]), records(tab)), outcome);
    assert.equal(browser.texts.size, 0);
  }
  const tidied = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
  assert.equal(await readBackup(new Blob([tidied]), records(tab)), 'backupRead');
  assert.deepEqual(listed(tab), ['2:3']);
});

test('Undo brings back for good a game that was deleted meanwhile', async () => {
  const tab = await new Browser().open(2);
  playWell(tab, 5);
  tab.newDeal();
  tab.games.delete(tab.games.unfinished[0]);
  tab.undo();
  assert.deepEqual([listed(tab), figuresOf(tab).numbered.played], [['2:5'], 1]);
});

test('a daily deal that is played past midnight still leads to the next', async () => {
  const browser = new Browser();
  let tab = await browser.open('daily');
  browser.time += 86_400_000;
  playWell(tab, 2);
  tab = await browser.reload(tab);
  assert.deepEqual([tab.play.moves, tab.news.at(-1).key], [2, 'newDaily']);
  playWell(tab);
  assert.equal((await browser.reload(tab)).play.attempt.date, '2026-12-31');
});

test('behind a friend’s review lies an unfinished game, even if the last one was won', async () => {
  const browser = new Browser();
  playWell(await browser.open(7), 5);
  playWell(await browser.open(2));
  assert.equal((await browser.open(9, { moves: '' })).play.attempt.deal, 7);
});

/** Opens a tab whose search for the daily deal ends only when the test says so. */
async function openWithSlowDaily(browser, deal) {
  const { worker } = GAMES.usual.parts;
  const { ask } = worker;
  const found = await ask('daily', { date: '2026-12-30' });
  const answer = await new Promise((asked) => {
    worker.ask = () => new Promise(asked);
    browser.opening = browser.open(deal ?? found.seed);
  });
  worker.ask = ask;
  for (const task of [...browser.timers]) task();
  const end = async (outcome = found) => {
    answer(outcome);
    await new Promise(setImmediate);
  };
  return { tab: await browser.opening, end };
}

test('a daily deal that is found late takes the place of the deal that stood in', async () => {
  for (const deal of ['daily', undefined]) {
    const { tab, end } = await openWithSlowDaily(new Browser(), deal);
    assert.equal(tab.play.attempt.date, '');
    await end();
    assert.equal(tab.play.attempt.date, '2026-12-30');
  }
});

test('it is only offered to a player who has begun the other, and never after New', async () => {
  const { tab, end } = await openWithSlowDaily(new Browser(), 'daily');
  const { move } = tab.play.game.session.advise();
  tab.play.game.drop(move.from, move.idx, move.to);
  await end();
  assert.deepEqual([tab.play.moves, tab.news.at(-1).key], [1, 'dailyFound']);
  tab.news.at(-1).offer.accept();
  assert.equal(tab.play.attempt.date, '2026-12-30');

  const other = await openWithSlowDaily(new Browser(), 'daily');
  other.tab.newDeal();
  await other.end();
  assert.equal(other.tab.play.attempt.date, '');
});

test('a search that runs out of time can be taken up again', async () => {
  const { tab, end } = await openWithSlowDaily(new Browser(), 'daily');
  await end('outOfTime');
  assert.equal(tab.news.at(-1).key, 'dailyNotYet');
  await tab.news.at(-1).offer.accept();
  assert.equal(tab.play.attempt.date, '2026-12-30');
});
