// Stand-in host: a small collection app, which calls a game in the contract's order.

import { Game } from './engine.js';
import { GAME_BY_ID, GAMES } from './games/index.js';
import { Renderer } from './render.js';
import { randomSeed } from './rng.js';
import { RULES } from './rules.js';

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);
/** @param {string} key */
const read = (key) => JSON.parse(localStorage.getItem(`sol.${key}`) ?? 'null');
/** @param {string} key @param {unknown} value */
const write = (key, value) => localStorage.setItem(`sol.${key}`, JSON.stringify(value));

const NO_GAMES = { played: 0, won: 0, bestTime: 0, bestScore: 0, streak: 0, bestStreak: 0 };
const settings = { hand: 'right', bigFont: false, ...read('settings') };
const renderer = new Renderer(byId('table'), () => settings);
/** @type {Game} */
let game;
let toastTimer = 0;
let lastTouchEnd = -Infinity;

/** @param {string} html */
function toast(html, milliseconds = 2500) {
  byId('toast').innerHTML = html;
  byId('toast').classList.add('show');
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => byId('toast').classList.remove('show'), milliseconds);
}

/** @param {string} html @param {(typed: string) => void} [accept] */
function showModal(html, accept) {
  const backdrop = document.body.appendChild(document.createElement('div'));
  const buttons = '<button class="btn">Close</button><button class="btn primary">OK</button>';
  backdrop.className = 'modal-backdrop';
  backdrop.innerHTML = `<div class="modal">${html}<p class="modal-buttons">${buttons}</p></div>`;
  backdrop.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement) && target !== backdrop) return;
    backdrop.remove();
    if (target === backdrop.querySelector('.primary')) {
      accept?.(backdrop.querySelector('input')?.value ?? '');
    }
  };
}

/** @param {'home' | 'game'} name */
function showScreen(name) {
  for (const id of ['home', 'game']) byId(id).classList.toggle('hidden', id !== name);
}

function showState() {
  const isDeadEnd = !game.won && game.moves > 0 && !game.hasMoves();
  byId('deadend').classList.toggle('hidden', !isDeadEnd);
  byId('hud-moves').textContent = game.moves;
  byId('hud-score').textContent = game.score;
}

function save() {
  write(`save.${game.meta.id}`, { game: game.serialize(), elapsed: 0 });
}

/** @param {(figures: typeof NO_GAMES) => void} change */
function count(change) {
  const figures = read(`stats.${game.meta.id}`) ?? { ...NO_GAMES };
  change(figures);
  write(`stats.${game.meta.id}`, figures);
}

function onWin() {
  save();
  count((figures) => {
    figures.won++;
    figures.bestStreak = Math.max(figures.bestStreak, ++figures.streak);
    figures.bestScore = Math.max(figures.bestScore, game.score + game.winBonus(0));
  });
  showModal('<h3>You won</h3>', dealAgain);
}

/** @param {Game} opened */
function open(opened) {
  game = opened;
  showScreen('game');
  byId('g-title').textContent = game.meta.name;
  byId('g-sub').textContent = `#${game.dealNumber} ${game.subtitle()}`;
  renderer.setGame(game, { deal: game.moves === 0 });
  game.on('message', toast);
  game.on('change', save);
  game.on('change', showState);
  let isCounted = game.moves > 0;
  game.on('change', () => {
    if (!isCounted) count((figures) => figures.played++);
    isCounted = true;
  });
  game.on('win', onWin);
  showState();
}

/** @param {typeof Game} Cls */
const dealNew = (Cls) => open(new Cls(randomSeed(), {}).boot());

function dealAgain() {
  if (game.moves > 0 && !game.won) count((figures) => Object.assign(figures, { streak: 0 }));
  dealNew(GAME_BY_ID[game.meta.id]);
}

/** @param {typeof Game} Cls */
function resumeOrDeal(Cls) {
  const saved = read(`save.${Cls.meta.id}`)?.game;
  try {
    if (saved?.moves > 0 && !saved.won) return open(Game.deserialize(Cls, saved));
  } catch {
    // A save that throws is replaced by a new game.
  }
  dealNew(Cls);
}

function showHint() {
  if (!renderer.showHint(game.hint())) toast('You may be stuck');
}

function collect() {
  if (!game.autoCollectStep()) return toast('Nothing to collect');
  const timer = setInterval(
    () => (game.won || !game.autoCollectStep()) && clearInterval(timer),
    130,
  );
}

async function watchForUpdates() {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  const registration = await navigator.serviceWorker.register('sw.js');
  const offer = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    toast('<button id="btn-update">Update</button>', 15000);
    byId('btn-update').onclick = () => registration.waiting?.postMessage('accepted');
  };
  const follow = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();
  await registration.update();
}

function showHome() {
  if (!byId('game').classList.contains('hidden')) save();
  showScreen('home');
  byId('game-list').replaceChildren();
  for (const Cls of GAMES) {
    const { name, en, desc } = Cls.meta;
    const card = byId('game-list').appendChild(document.createElement('div'));
    card.className = 'gcard';
    card.innerHTML = `<button class="gcard-main"><b>${name}</b> <small>${en}</small><br>${desc}</button>`;
    card.firstChild.onclick = () => resumeOrDeal(Cls);
    const saved = read(`save.${Cls.meta.id}`)?.game;
    const labels = saved?.moves > 0 && !saved.won ? ['Resume', 'New'] : ['Start'];
    const buttons = labels.map((label) => `<button>${label}</button>`).join('');
    card.insertAdjacentHTML(
      'beforeend',
      `<div class="gcard-foot"><div class="gcard-actions">${buttons}</div></div>`,
    );
    const [first, second] = card.querySelectorAll('.gcard-actions button');
    first.onclick = () => resumeOrDeal(Cls);
    if (second) second.onclick = () => dealNew(Cls);
  }
}

function showStatistics() {
  const metas = GAMES.map((Cls) => GAME_BY_ID[Cls.meta.id].meta);
  showModal(
    metas.map(({ id, name }) => `<p>${name} ${read(`stats.${id}`)?.won ?? 0}</p>`).join(''),
  );
}

function showMenu() {
  showModal(`${RULES[game.meta.id]}<label>Deal <input size="10"></label>`, (deal) => {
    if (Number(deal) > 0) open(GAME_BY_ID[game.meta.id].fromDeal(Number(deal), {}).boot());
  });
}

/** Against zooming. A button still gets its click. @param {TouchEvent} event */
function cancelSecondTap(event) {
  if (event.timeStamp - lastTouchEnd < 350) {
    event.preventDefault();
    /** @type {Element} */ (event.target).closest('button')?.click();
  }
  lastTouchEnd = event.timeStamp;
}

for (const id of ['btn-undo', 'dead-undo']) byId(id).onclick = () => game.undo();
byId('btn-new').onclick = () => showModal('<h3>Deal a new game?</h3>', dealAgain);
byId('dead-new').onclick = dealAgain;
byId('dead-restart').onclick = () => game.restart();
byId('btn-stats-home').onclick = showStatistics;
byId('btn-back').onclick = showHome;
byId('btn-hint').onclick = showHint;
byId('btn-collect').onclick = collect;
byId('btn-menu').onclick = showMenu;
document.addEventListener('touchend', cancelSecondTap, { passive: false });
showHome();
byId('version').textContent = self.APP_VERSION;
Object.assign(window, {
  __sol: {
    get game() {
      return byId('game').classList.contains('hidden') ? null : game;
    },
  },
});
watchForUpdates().catch(() => {}); // Offline, or where service workers are not allowed.
