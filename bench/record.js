// The browser's side of record.py. It runs in a built page, whose modules it uses.

const RESULTS = 10000;
const UNFINISHED = 500;
/** Different games to copy, from 10 to 70 moves long. */
const SAMPLES = 13;

/** @param {string} path @returns {Promise<any>} */
const fromPage = (path) => import(`/js/page/${path}.js`);

const gameInPlay = () => Reflect.get(window, '__sol').game;

/** @param {number} count Follows the solver, without the hint's message and marks. */
function play(count) {
  const game = gameInPlay();
  const trial = game.constructor.deserialize(game.constructor, game.serialize());
  for (let left = count; left > 0 && !game.won; left--) {
    const { from, idx, to } = trial.hint();
    trial.drop(from, idx, to);
    game.applyAction(trial.actions.at(-1));
  }
}

/** Stores a long record, made of copies of real attempts. @returns Its length in characters. */
export async function fill() {
  const { Play } = await fromPage('state/play');
  const { PlayerRecord } = await fromPage('record/record');
  const { resultOf } = await fromPage('record/attempts');
  /** @type {any} */
  let record;
  /** @type {any} */
  let last;
  const [add, save] = [PlayerRecord.prototype.add, Play.prototype.save];
  PlayerRecord.prototype.add = function (/** @type {unknown} */ part) {
    record = this;
    add.call(this, part);
  };
  Play.prototype.save = function (/** @type {unknown} */ changes) {
    save.call(this, changes);
    last = this.attempt;
  };
  const samples = Array.from({ length: SAMPLES }, (_, index) => {
    document.getElementById('btn-new')?.click();
    play(10 + 5 * index);
    return last;
  });
  const attempts = Array.from({ length: RESULTS + UNFINISHED - SAMPLES }, (_, index) => {
    const id = Math.random().toString(36).slice(2, 10);
    const deal = 1 + Math.floor(Math.random() * 2 ** 31);
    const copy = { ...samples[index % SAMPLES], id, deal, elapsed: 345678 };
    return index < RESULTS ? resultOf({ ...copy, outcome: 'won', moves: 110 }) : copy;
  });
  record.add({ attempts });
  return Object.entries(localStorage).flat().join('').length;
}

/** @returns {Promise<number[]>} How long each move of a whole game takes to save, in milliseconds. */
export async function timeSaves() {
  const { Play } = await fromPage('state/play');
  /** @type {number[]} */
  const times = [];
  const { save } = Play.prototype;
  Play.prototype.save = function (/** @type {unknown} */ changes) {
    const start = performance.now();
    save.call(this, changes);
    times.push(performance.now() - start);
  };
  while (!gameInPlay().won) {
    play(1);
    await new Promise((done) => setTimeout(done, 50));
  }
  return times;
}

/** @returns {number} How long the menu takes to open, which reads the whole record. */
export function timeMenu() {
  const start = performance.now();
  document.getElementById('btn-menu')?.click();
  return performance.now() - start;
}
