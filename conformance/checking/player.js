// A random player that leans towards progress, so that it sees more than openings.

import { stepOf } from './session.js';

/** @param {import('./session.js').Drop} drop */
function weightOf({ from, idx, to }) {
  if (from.kind === 'foundation') return 0.2;
  if (to.kind === 'foundation' || from.kind === 'slot') return 12;
  return from.cards[idx - 1]?.faceUp === false ? 8 : 1;
}

/** @param {import('./session.js').Session} session @param {() => number} random */
export function chooseStep(session, random) {
  const { piles, cards } = session.game;
  /** @type {[string, number][]} */
  const steps = session.legalDrops().map((drop) => [stepOf(drop), weightOf(drop)]);
  steps.push(['undo', 0.4], ['restart', 0.02], ['collect', 0.3]);
  steps.push([`tap:${cards[Math.floor(random() * cards.length)]?.id}`, 1]);
  for (const { id, kind, top } of piles) {
    if (kind === 'stock') steps.push([top ? `tap:${top.id}` : `empty:${id}`, 2]);
    else steps.push([top ? `tap:${top.id}` : `empty:${id}`, 0.1]);
  }
  let left = random() * steps.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [step, weight] of steps) {
    left -= weight;
    if (left < 0) return step;
  }
  return 'undo';
}
