// The players of a game under check. Each gives its next step, or nothing once it has had enough.

/** @typedef {import('./session.js').Session} Session */
/** @typedef {(session: Session, random: () => number) => () => string | undefined} Player */

const RANDOM_STEPS = 100;
const MOST_DEALS = 250;
const MOST_PASSES = 4;

/** @param {import('./session.js').Drop} drop */
function weightOf({ from, idx, to }) {
  if (from.kind === 'foundation') return 0.2;
  if (to.kind === 'foundation' || from.kind === 'slot') return 12;
  return from.cards[idx - 1]?.faceUp === false ? 8 : 1;
}

/** @param {Session} session @param {() => number} random */
function randomStep(session, random) {
  const { game, notation } = session;
  /** @type {[string, number][]} */
  const steps = session.legalDrops().map((drop) => [notation.drag(drop), weightOf(drop)]);
  steps.push(['undo', 0.4], ['restart', 0.02], ['collect', 0.3]);
  steps.push([`tap:${notation.card(game.cards[Math.floor(random() * game.cards.length)])}`, 1]);
  for (const pile of game.piles) {
    steps.push([`tap:${notation.pile(pile)}`, pile.kind === 'stock' ? 2 : 0.1]);
  }
  let left = random() * steps.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [step, weight] of steps) {
    left -= weight;
    if (left < 0) return step;
  }
  return 'undo';
}

/** @type {Player} It leans towards progress, so that it sees more than openings. */
function atRandom(session, random) {
  let left = RANDOM_STEPS;
  return () => (left-- > 0 ? randomStep(session, random) : undefined);
}

/** @type {Player} It only taps the stock, to see the last passes, which random play seldom does. */
function dealing(session) {
  const stock = session.game.piles.find(({ kind }) => kind === 'stock');
  let [deals, passes, lastKey] = [0, 0, ''];
  return () => {
    if (!stock || session.key === lastKey || deals++ === MOST_DEALS) return undefined;
    lastKey = session.key;
    if (stock.empty && ++passes > MOST_PASSES) return undefined;
    return `tap:${session.notation.pile(stock)}`;
  };
}

export const players = { atRandom, dealing };
