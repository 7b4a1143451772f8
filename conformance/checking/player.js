// A random player that leans towards progress, so that it sees more than openings.

/** @param {import('./session.js').Drop} drop */
function weightOf({ from, idx, to }) {
  if (from.kind === 'foundation') return 0.2;
  if (to.kind === 'foundation' || from.kind === 'slot') return 12;
  return from.cards[idx - 1]?.faceUp === false ? 8 : 1;
}

/** @param {import('./session.js').Session} session @param {() => number} random */
export function chooseStep(session, random) {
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
