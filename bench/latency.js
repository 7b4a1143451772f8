// Runs in the page for bench/latency.py, with no worker, so that every answer is worked out at once.

/** @param {string} path */
const load = (path) => import(`${location.origin}/js/${path}`);

/** @param {() => unknown} work */
function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** @param {string} id @param {number} first Chooses, plays through and sets up a winnable deal. */
export async function chooseWinnable(id, first) {
  const [Cls] = Object.values(await load(`games/${id}.js`));
  const { Session } = await load('runtime/session/session.js');
  return timed(() => {
    const { seed, options } = Session.chooseDeal(Cls.parts, 'winnable', first);
    return new Cls(seed, options).boot().session.kind;
  });
}

/** @param {string} id @param {number} seed Plays hints and random moves, timing each question. */
async function play(id, seed) {
  const [Cls] = Object.values(await load(`games/${id}.js`));
  const [{ Game }, { mulberry32 }] = [await load('engine.js'), await load('rng.js')];
  const [game, random] = [new Cls(seed).boot(), mulberry32(seed)];
  const times = [];
  for (let turn = 0; turn < 60 && !game.won; turn++) {
    const row = {
      "the host's own hint()": timed(() => Game.prototype.hint.call(game)),
      'hint()': timed(() => game.hint()),
      'hasMoves()': timed(() => game.hasMoves()),
    };
    const moves = game.tableau.flatMap((/** @type {any} */ from) =>
      [...from.cards.keys()].flatMap((idx) =>
        game.targets(from, idx).map((/** @type {any} */ to) => ({ from, idx, to })),
      ),
    );
    const move =
      (random() < 0.5 && game.session.hint?.move) || moves[Math.floor(random() * moves.length)];
    if (!move) break;
    game.drop(move.from, move.idx, move.to);
    times.push({ ...row, 'autoCollectStep()': timed(() => game.autoCollectStep()) });
  }
  return times;
}

/** @param {string} id @param {number[]} seeds */
export async function playAll(id, seeds) {
  const times = [];
  for (const seed of seeds) times.push(...(await play(id, seed)));
  return times;
}

/**
 * The worker's own code, timed here because only this thread can be throttled.
 * @param {string} id @param {number[]} seeds @returns {Promise<number[]>} For each move of each game.
 */
export async function playFairly(id, seeds) {
  const [Cls] = Object.values(await load(`games/${id}.js`));
  const [{ fairHint }, { viewOf }] = [
    await load('runtime/advice/fair/hint.js'),
    await load('runtime/advice/fair/view.js'),
  ];
  const { playInPlace } = await load('runtime/rules/moves.js');
  const { Coach } = await load('runtime/advice/coach.js');
  const coach = new Coach(Cls.parts.solver, (await load(`games/${id}/training.js`)).TRAINING);
  const { KnownWins } = await load('runtime/advice/known-wins.js');
  const [times, promised] = [/** @type {number[]} */ ([]), new KnownWins()];
  for (const seed of seeds) {
    const { position } = new Cls(seed).boot().session;
    for (let hint = true; hint; ) {
      const start = performance.now();
      const found = fairHint(coach, viewOf(position), promised);
      times.push(performance.now() - start);
      hint = found && !playInPlace(position, found.move).isWon;
    }
  }
  return times;
}
