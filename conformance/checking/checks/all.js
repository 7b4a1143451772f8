// The checks that watch a game, in the order in which they look at each position.

import { cards } from './cards.js';
import { collect } from './collect.js';
import { deadEnd } from './dead-end.js';
import { ending } from './ending.js';
import { hints } from './hints.js';
import { oneCommit, saves, undo } from './history.js';
import { laterHost } from './later-host.js';
import { layout } from './layout.js';
import { options } from './options.js';
import { piles } from './piles.js';
import { queries, staleGestures } from './queries.js';
import { sameDeal } from './same-deal.js';
import { samePosition } from './same-position.js';
import { figures, shown } from './shown.js';
import { stock } from './stock.js';
import { taps } from './taps.js';

/**
 * A first check always runs. What it finds ends the game, as all else would only follow from it.
 * @type {{name: string, check: import('../run.js').Check, isFirst?: boolean}[]}
 */
export const CHECKS = [
  { name: 'cards', check: cards, isFirst: true },
  { name: 'shown', check: figures, isFirst: true },
  // This comes before the others that ask, since each question is asked once in a position.
  { name: 'queries', check: queries },
  { name: 'one-commit', check: oneCommit },
  { name: 'options', check: options },
  { name: 'same-deal', check: sameDeal },
  { name: 'layout', check: layout },
  { name: 'piles', check: piles },
  { name: 'stock', check: stock },
  { name: 'stale-gestures', check: staleGestures },
  { name: 'undo', check: undo },
  { name: 'saves', check: saves },
  { name: 'same-position', check: samePosition },
  { name: 'taps', check: taps },
  { name: 'hints', check: hints },
  { name: 'collect', check: collect },
  { name: 'dead-end', check: deadEnd },
  { name: 'shown', check: shown },
  { name: 'later-host', check: laterHost },
  { name: 'ending', check: ending },
];
