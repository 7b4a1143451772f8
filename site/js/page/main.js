// Deals the first cards, and only then sets up the rest of the page.

import { findTable } from '../../../generator/runtime/host/stylesheet.js';
import { Game } from '../engine.js';
import { Renderer } from '../render.js';
import { asked, showInAddress } from './address.js';
import { GameOptions } from './game-options.js';
import { chosenLanguage, loadAnyText } from './language.js';
import { findPlace } from './place.js';
import { Preferences } from './preferences.js';
import { PlayerRecord } from './record/record.js';
import { Store } from './record/store.js';
import { dateOf } from './state/dates.js';
import { Dealer } from './state/dealer.js';
import { State } from './state/state.js';

/**
 * @typedef {object} Page What the first cards need, and the rest of the page builds on.
 * @property {import('./site.js').Site} site
 * @property {import('./place.js').Place} place
 * @property {State} state
 * @property {Preferences} preferences
 * @property {GameOptions} options
 * @property {Renderer} renderer
 * @property {(path: string) => Promise<unknown>} preload
 * @property {() => void} showGame Puts the game in play on the table.
 * @property {() => void} keepSeat Notes what is in play, in the address too.
 */

/** In cards. In the smallest frame, such a table takes the room of the buttons' labels. */
const CROWDED_WIDTH = 11;

/** @type {import('./state/types.js').World} */
const WORLD = {
  now: () => Date.now(),
  ticks: () => performance.now(),
  today: () => dateOf(new Date()),
  random: () => Math.random(),
  later(task, milliseconds) {
    const timer = setTimeout(task, milliseconds);
    return () => clearTimeout(timer);
  },
};

/**
 * @param {import('./site.js').Site} site @param {import('./site.js').SiteGame} listed The game to play.
 * @param {Promise<unknown>} rest Resolves once the styles of the rest of the page apply.
 * @param {(path: string) => Promise<unknown>} preload
 */
export async function main(site, listed, rest, preload) {
  document.documentElement.classList.toggle('is-framed', window !== parent);
  document.documentElement.classList.toggle('is-bare', asked('bare') !== null);
  const exported = Object.values(await import(`../games/${listed.file}`));
  const Cls = exported.find((value) => value?.prototype instanceof Game);
  const place = await findPlace(Cls.meta.id);
  const preferences = new Preferences(new Store(Cls.meta.id, place.storages), site);
  const text = loadAnyText(site.languages, chosenLanguage(site.languages, preferences.language));
  // A link to a deal means the usual options unless it names others, whatever this player prefers.
  const preferred = asked('deal') === null ? preferences.optionsOf(listed.id) : '';
  const options = new GameOptions(listed, asked('options') ?? preferred);
  const record = new PlayerRecord(new Store(options.recordId, place.storages));
  const dealer = new Dealer(Cls, WORLD, () => preferences.values.kind, options.values);
  await record.takeUpEarlierReleases(dealer.rules);

  const state = new State(dealer, record, place.article?.table);
  place.article?.on('otherTables', (names) => {
    state.games.otherTables = names;
  });
  const seat = (place.seat?.options ?? '') === options.shortText ? place.seat : null;
  await state.start({ deal: asked('deal'), moves: asked('moves') }, seat, place.isReturning);
  const keepSeat = () => {
    place.keepSeat(
      { ...state.seat, options: options.text ? options.shortText : undefined },
      state.play.attempt.deal,
    );
    const rules = state.linkInReview && asked('rules');
    showInAddress({ ...state.address, rules, options: options.text || null });
  };
  keepSeat();
  state.listen(({ type }) => type === 'seat' && keepSeat());

  const isCrowded = state.play.game.layout('landscape').w >= CROWDED_WIDTH;
  document.documentElement.classList.toggle('is-crowded', isCrowded);
  const renderer = new Renderer(findTable(), () => preferences.values);
  const showGame = () => {
    const { game } = state.play;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    renderer.setGame(game, { deal: game.moves === 0 && !isStill });
  };
  showGame();
  const shown = state.play;

  await Promise.all([text, rest]);
  const { connect } = await import('./controls.js');
  const page = { site, place, state, preferences, options, renderer, showGame, preload, keepSeat };
  await connect(page, await text, shown);
}
