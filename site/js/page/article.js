// The page's side of <yukon-game>: talking to the article whose frame it is in.

import { addressWith, asked } from './address.js';
import { byId } from './dom.js';

/** embed.js has the same. A message with any other is ignored. */
const PROTOCOL = { protocol: 'yukon-module', version: 1 };
const BUTTONS = ['undo', 'redo', 'hint', 'collect', 'restart', 'menu'];

/** @param {import('./app.js').App} app */
export function connectArticle(app) {
  const { site, Cls } = app.dealer;
  const game = Cls.meta.id;
  const origin = window === parent ? null : asked('embed');
  /** @type {string | undefined} */
  let articleLink;

  /** @param {string} type */
  const tell = (type) => {
    const { play } = app;
    const figures = {
      score: play.score,
      moves: play.moves,
      seconds: Math.floor(play.elapsed / 1000),
    };
    const detail = { game, deal: play.game.dealNumber, ...figures };
    // An article opened from a file has no origin to name.
    parent.postMessage({ ...PROTOCOL, type, detail }, origin === 'null' ? '*' : String(origin));
  };
  /** @param {MessageEvent} message */
  const obey = ({ source, origin: sender, data }) => {
    const isOurs = data?.protocol === PROTOCOL.protocol && data.version === PROTOCOL.version;
    if (source !== parent || sender !== origin || !isOurs) return;
    if (data.type !== 'link') app.takeTableBack();
    if (data.type === 'link' && /^https?:/.test(data.value)) articleLink = data.value;
    else if (data.type === 'deal')
      app.openTyped(data.value === undefined ? null : String(data.value));
    else if (BUTTONS.includes(data.type)) byId(`btn-${data.type}`).click();
  };
  if (origin && /^(https?:\/\/[^/\s]+|null)$/.test(origin)) {
    app.onEvent = tell;
    addEventListener('message', obey);
  }

  return {
    /**
     * A link for others, without whatever else this visit's URL carries.
     * @param {number} deal @param {string} [moves] For a review.
     */
    linkTo(deal, moves) {
      const own = () =>
        addressWith({ game: site.games.length > 1 ? game : null }, location.href.split(/[?#]/)[0]);
      const given = site.shareUrl.replaceAll('{game}', game).replaceAll('{deal}', String(deal));
      const link = given || addressWith({ deal }, articleLink ?? own());
      return moves ? addressWith({ moves }, link) : link;
    },
  };
}
