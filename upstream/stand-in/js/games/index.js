// Stand-in host: five small games. Between them they have every shape, and every known fault, that
// the contract says a check of any game must allow for.

import { FreeCell } from './freecell.js';
import { Klondike } from './klondike.js';
import { Pyramid } from './pyramid.js';
import { Spider } from './spider.js';
import { TriPeaks } from './tripeaks.js';

/** @type {(typeof import('../engine.js').Game)[]} */
export const GAMES = [Klondike, Spider, FreeCell, Pyramid, TriPeaks];

export const GAME_BY_ID = Object.fromEntries(GAMES.map((game) => [game.meta.id, game]));
