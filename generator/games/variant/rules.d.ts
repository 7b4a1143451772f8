// The generator writes these into the module, in place of their import.

import type { Card } from '../../cards.js';
import type { Meta } from '../../engine.js';
import type { GameRules } from './position.js';

export const META: Meta;
export const RULES: GameRules;
export function fitsOn(card: Card, top: Card): boolean;
export function mayStartColumn(card: Card): boolean;
