// Every position that a small board can reach, by the rules core alone.

import { legalMoves, playInPlace } from '../../../generator/runtime/rules/moves.js';
import { TABLE } from '../../../generator/runtime/rules/places.js';

/** Each node has a position, its moves, and how many it is from a win. The start comes first. */
export function graphFrom(start) {
  const nodes = new Map();
  const nodeOf = (position) => {
    const { key } = position;
    if (!nodes.has(key)) {
      nodes.set(key, { position: position.copy(), edges: [], sources: [], toWin: Infinity });
    }
    return nodes.get(key);
  };
  nodeOf(start);
  const scratch = start.copy(); // Copying is slow, and most moves lead to a known position.
  for (const node of nodes.values()) {
    for (const move of legalMoves(node.position)) {
      const next = nodeOf(playInPlace(scratch.set(node.position), move));
      node.edges.push({ move, next });
      next.sources.push(node);
    }
  }
  const winnable = [...nodes.values()].filter(({ position }) => position.isWon);
  for (const node of winnable) node.toWin = 0;
  for (const node of winnable) {
    for (const source of node.sources) {
      if (source.toWin < Infinity) continue;
      source.toWin = node.toWin + 1;
      winnable.push(source);
    }
  }
  return [...nodes.values()];
}

export function boardOf({ tops, under, isHidden }) {
  const columnTo = (card) => (card === TABLE ? [] : [...columnTo(under[card]), card]);
  const columns = Array.from(tops, columnTo);
  return { columns, faceDown: columns.map((cards) => cards.filter((c) => isHidden[c]).length) };
}
