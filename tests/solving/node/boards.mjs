// Rules and positions for the solver's tests.

import { readFileSync } from 'node:fs';
import { DECK, KING, rankOf, SUITS, suitOf } from '../../../generator/runtime/rules/cards.js';
import { mulberry32, shuffle } from '../../../generator/runtime/rules/deal.js';
import { Foundations } from '../../../generator/runtime/rules/goals/foundations.js';
import { Runs } from '../../../generator/runtime/rules/goals/runs.js';
import { RunsInPlace } from '../../../generator/runtime/rules/goals/runs-in-place.js';
import { Cells } from '../../../generator/runtime/rules/piles/cells.js';
import { Columns } from '../../../generator/runtime/rules/piles/columns.js';
import { Reserve } from '../../../generator/runtime/rules/piles/reserve.js';
import { StockToColumns } from '../../../generator/runtime/rules/piles/stock-to-columns.js';
import { StockToWaste } from '../../../generator/runtime/rules/piles/stock-to-waste.js';
import { Rules } from '../../../generator/runtime/rules/rules.js';

const RANKS = 'A23456789TJQK';

/** `full` holds the solver to its proof, and `quick` must be enough to catch each mutant. */
export const sweep = (quick, full) => (process.argv.includes('full') ? full : quick);

/** The same choice as yukon_module/generating/features.py makes. */
const partsFor = ({ cells, reserve, stock, goal }) =>
  [
    Columns,
    cells && Cells,
    reserve && Reserve,
    { columns: StockToColumns, waste: StockToWaste }[stock],
    { runs: Runs, 'runs-in-place': RunsInPlace }[goal] ?? Foundations,
  ].filter(Boolean);

export const rulesWith = (changes) =>
  new Rules(
    {
      faceDown: [0, 1, 2, 3, 4, 5, 6],
      faceUp: [1, 5, 5, 5, 5, 5, 5],
      build: 'alternate-colour',
      direction: 'down',
      empty: 'king',
      takeBack: false,
      foundationPoints: 10,
      revealPoints: 5,
      ...changes,
    },
    partsFor(changes),
  );

export const YUKON = rulesWith({});
export const DOUBLE_RUSSIAN = rulesWith({ decks: 2, build: 'same-suit' });

/** Every combination of the rules that decide which moves are legal. */
export const RULE_CHANGES = ['alternate-colour', 'same-suit', 'other-suit', 'any-suit'].flatMap(
  (build) =>
    ['down', 'up-or-down'].flatMap((direction) =>
      ['king', 'any'].flatMap((empty) =>
        [false, true].map((takeBack) => ({ build, direction, empty, takeBack })),
      ),
    ),
);

/** Yukon's verdicts, by deal number. */
export const knownVerdicts = () =>
  readFileSync(new URL('../../data/verdicts.tsv', import.meta.url), 'utf8')
    .split('\n')
    .map((line) => line.split('\t')[1]);

export const formatCard = (card) =>
  RANKS[rankOf(card) - 1] + SUITS[suitOf(card)] + (card < DECK.length ? '' : '#2');

/** The notation of docs/solving.md. */
export const formatBoard = ({ columns, faceDown, piles = {} }) =>
  [
    columns
      .map((column, index) =>
        column.map((card, height) => (height < faceDown[index] ? '-' : '') + formatCard(card)),
      )
      .map((names) => names.join(' '))
      .join(' | '),
    ...Object.entries(piles).flatMap(([name, cards]) =>
      cards.length > 0 ? `${name}: ${cards.map(formatCard).join(' ')}` : [],
    ),
  ].join(' ');

export function parseBoard(text) {
  const [table, ...labelled] = text.split(/(\w+):/);
  const columns = table.split('|').map((column) => column.match(/\S+/g) ?? []);
  const parseCard = (name) =>
    DECK.find((card) => name.includes(formatCard(card))) + (name.endsWith('#2') ? DECK.length : 0);
  const piles = {};
  for (let i = 0; i < labelled.length; i += 2) {
    piles[labelled[i].replace('cells', 'cell')] = labelled[i + 1].match(/\S+/g).map(parseCard);
  }
  return {
    columns: columns.map((names) => names.map(parseCard)),
    faceDown: columns.map((names) => names.filter((name) => name.startsWith('-')).length),
    piles,
  };
}

/** The highest cards of each suit in so few columns that many such boards are lost. */
export function* crowdedBoards({ count, cards, seed = 1 }) {
  const random = mulberry32(seed);
  const below = (limit) => Math.floor(random() * limit);
  for (let made = 0; made < count; made++) {
    const lengths = [0, 0, 0, 0];
    const columns = Array.from({ length: 2 + below(4) }, () => []);
    for (let card = 0; card < cards; card++) lengths[random() < 0.7 ? card % 4 : below(4)]++;
    const inPlay = DECK.filter((card) => rankOf(card) > 13 - lengths[suitOf(card)]);
    for (const card of shuffle(inPlay, random)) columns[below(columns.length)].push(card);
    const hiddenShare = random();
    yield { columns, faceDown: columns.map((column) => below(hiddenShare * column.length)) };
  }
}

/** The same for two decks, in one or two suits. Either copy of a card may be the one that is home. */
export function* crowdedDoubleBoards(size) {
  const random = mulberry32(size.seed ?? 1);
  const copyOf = (card) => card + DECK.length * Math.floor(2 * random());
  for (const { columns, faceDown } of crowdedBoards(size)) {
    // The suits become the copies of two suits, or of one.
    const span = KING * (random() < 0.5 || size.cards > 12 ? 2 : 1);
    const used = new Set();
    const doubled = (card) => {
      const first = copyOf(card % span);
      const free = [first, (first + DECK.length) % (2 * DECK.length)].find((it) => !used.has(it));
      used.add(free);
      return free ?? [];
    };
    const cards = columns.map((column) => column.flatMap(doubled));
    const hidden = faceDown.map((count, i) => Math.max(0, Math.min(count, cards[i].length - 1)));
    yield { columns: cards, faceDown: hidden };
  }
}

/** Crowded boards under random rules, with some of their cards in cells, a reserve or a stock. */
export function* boardsWithPiles(count, seed = 1) {
  const random = mulberry32(seed);
  const oneOf = (...choices) => choices[Math.floor(random() * choices.length)];
  for (const { columns, faceDown } of crowdedBoards({ count, cards: 15, seed })) {
    const changes = {
      build: oneOf('same-suit', 'same-suit', 'alternate-colour', 'other-suit'),
      direction: oneOf('down', 'down', 'up-or-down'),
      empty: oneOf('king', 'king', 'any', 'none'),
      move: oneOf(undefined, undefined, 'sequence', 'card'),
      wrap: oneOf(false, false, true),
      cells: oneOf(0, 0, 1, 1, 2),
      cellsRefill: oneOf(true, true, true, false),
      reserve: oneOf(0, 0, 0, 2),
      stock: oneOf(undefined, 'waste', 'waste', 'columns'),
      draw: oneOf(1, 1, 3),
      passes: oneOf(1, 2, 2, 3, 'unlimited'),
    };
    const take = (most) =>
      Array.from({ length: Math.floor(random() * (most + 1)) }, () => oneOf(...columns)).flatMap(
        (column) => column.splice(Math.floor(random() * column.length), 1),
      );
    const piles = {
      cell: take(changes.cells),
      reserve: take(changes.reserve),
      stock: take(changes.stock ? 8 : 0),
    };
    const hidden = faceDown.map((count, i) => Math.max(0, Math.min(count, columns[i].length - 1)));
    yield { changes, board: { columns, faceDown: hidden, piles } };
  }
}
