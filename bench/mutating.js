// The Node side of mutants.py: making mutants, and telling whether one behaves differently.

import { createHash } from 'node:crypto';
import { register } from 'node:module';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { Session } from '../conformance/checking/session.js';

/** @type {Record<string, string>} */
const SWAPS = {
  '===': '!==',
  '!==': '===',
  '<': '<=',
  '<=': '<',
  '>': '>=',
  '>=': '>',
  '+': '-',
  '-': '+',
  '*': '+',
  '%': '*',
  '&&': '||',
  '||': '&&',
  '??': '&&',
  '+=': '-=',
  '-=': '+=',
};

/**
 * @param {any} node @param {(node: any) => string} text
 * @returns {Generator<[node: any, replacement: string]>}
 */
function* changesTo(node, text) {
  const { type, operator, left, right, value } = node;
  if (left && operator in SWAPS) {
    const [a, b] = [text(left), `(${text(right)})`];
    yield [node, `${operator.match(/^[+-]=/) ? a : `(${a})`} ${SWAPS[operator]} ${b}`];
  }
  if (type === 'LogicalExpression')
    for (const side of [left, right]) yield [node, `(${text(side)})`];
  if (type === 'UnaryExpression' && '!-'.includes(operator))
    yield [node, `(${text(node.argument)})`];
  if (type === 'IfStatement' || type === 'ConditionalExpression') {
    for (const constant of ['true', 'false']) yield [node.test, constant];
  }
  if (type === 'Literal' && typeof value === 'number') {
    for (const step of [1, -1]) yield [node, `(${value + step})`];
  }
  if (type === 'Literal' && typeof value === 'boolean') yield [node, String(!value)];
  if (type === 'ExpressionStatement') yield [node, ';'];
  if (type === 'MethodDefinition') yield [node, ''];
}

/** @param {{source: string}} request */
export function mutants({ source }) {
  const text = (/** @type {any} */ { start, end }) => source.slice(start, end);
  /** @type {{source: string, change: string}[]} */
  const found = [];
  full(parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true }), (each) => {
    for (const [node, replacement] of changesTo(each, text)) {
      found.push({
        source: source.slice(0, node.start) + replacement + source.slice(node.end),
        change: `line ${node.loc.start.line}: ${text(node).split('\n')[0]}  →  ${replacement}`,
      });
    }
  });
  return { mutants: found };
}

/** @param {Session} session What a player would see of the taps, the hint and Collect. */
function aidsOf(session) {
  const { game, notation } = session;
  const hint = game.won ? null : game.hint();
  const goBack = session.bookmark();
  const pickable = game.piles.flatMap((pile) => pile.cards.filter((_, i) => game.canPick(pile, i)));
  const results = ['collect', ...pickable.map((card) => `tap:${notation.card(card)}`)].map(
    (step) => {
      const key = session.perform(step) && session.key;
      goBack();
      return key;
    },
  );
  return [hint?.from?.id, hint?.idx, hint?.to?.id, hint?.pile?.id, results];
}

/**
 * A digest of all that the host can see along the scripts, in three parts. It judges nothing.
 * @param {{module: string, games: string, hostScripts: string,
 *   scripts: import('../conformance/checking/session.js').Script[]}} request
 */
export async function behaviour({ module, games, hostScripts, scripts }) {
  register('../conformance/checking/hooks.mjs', import.meta.url, { data: { games, hostScripts } });
  const [Cls] = Object.values(await import(module));
  const subject = { Cls, options: {}, ...(await import(`${hostScripts}engine.js`)) };
  const [play, aids, looks] = [0, 1, 2].map(() => createHash('md5'));
  for (const { deal, steps } of scripts) {
    const session = new Session(subject, deal);
    const { game } = session;
    const layouts = [game.layout('portrait'), game.layout('landscape')];
    looks.update(JSON.stringify([game.meta, layouts, game.piles.map(({ label }) => label)]));
    for (const step of steps) {
      session.perform(step);
      const legal = game.won ? [] : session.legalSteps();
      play.update(JSON.stringify([session.key, legal, game.won, Boolean(game.hasMoves())]));
      aids.update(JSON.stringify(aidsOf(session)));
    }
  }
  return { play: play.digest('hex'), aids: aids.digest('hex'), looks: looks.digest('hex') };
}
