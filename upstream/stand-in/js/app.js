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

const settings = { hand: 'right', bigFont: false, ...read('settings') };
const renderer = new Renderer(byId('table'), () => settings);
/** @type {Game} */
let game;
let toastTimer = 0;

/** @param {string} html */
function toast(html, milliseconds = 2500) {
  byId('toast').innerHTML = html;
  byId('toast').classList.remove('hidden');
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => byId('toast').classList.add('hidden'), milliseconds);
}

/** @param {string} html */
function showModal(html) {
  byId('modal-text').innerHTML = html;
  byId('deal-input').value = '';
  byId('modal').showModal();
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
  game.on('win', () => {
    save();
    write(`stats.${game.meta.id}`, { won: (read(`stats.${game.meta.id}`)?.won ?? 0) + 1 });
    showModal('<h3>You won</h3>');
  });
  showState();
}

/** @param {typeof Game} Cls */
const dealNew = (Cls) => open(new Cls(randomSeed(), {}).boot());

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
    toast('<button id="btn-update">Update</button>', 60000);
    byId('btn-update').onclick = () => registration.waiting?.postMessage('accepted');
  };
  const follow = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();
  await registration.update();
}

for (const Cls of GAMES) {
  const { name, en, desc } = Cls.meta;
  const card = byId('game-list').appendChild(document.createElement('div'));
  card.className = 'gcard';
  card.innerHTML = `<button class="gcard-main"><b>${name}</b> <small>${en}</small><br>${desc}</button>`;
  card.firstChild.onclick = () => resumeOrDeal(Cls);
}
for (const id of ['btn-undo', 'dead-undo']) byId(id).onclick = () => game.undo();
for (const id of ['btn-new', 'dead-new'])
  byId(id).onclick = () => dealNew(GAME_BY_ID[game.meta.id]);
byId('dead-restart').onclick = () => game.restart();
byId('btn-back').onclick = () => showScreen('home');
byId('btn-hint').onclick = showHint;
byId('btn-collect').onclick = collect;
byId('btn-menu').onclick = () => showModal(RULES[game.meta.id] ?? '');
byId('modal').onclose = () => {
  const deal = Number(byId('deal-input').value);
  if (deal > 0) open(GAME_BY_ID[game.meta.id].fromDeal(deal, {}).boot());
};
byId('version').textContent = self.APP_VERSION;
Object.assign(window, {
  __sol: {
    get game() {
      return game;
    },
  },
});
watchForUpdates().catch(() => {}); // Offline, or where service workers are not allowed.
