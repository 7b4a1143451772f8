// The twins search where runs stay in place. With no card loose, every card is in a run, so the
// game is Yukon with no move home (Lemma 21 of docs/solver-proof.md).

import { HOME } from '../../rules/position.js';
import { TwinsSearch } from '../twins/search.js';

export class KingsSearch extends TwinsSearch {
  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/position.js').Board} board
   * @param {import('../solver.js').Options} options
   */
  constructor(rules, board, options) {
    super(rules, board, { ...options, safeMoves: false });
  }

  advance() {
    super.advance();
    if (this.verdict === 'won') this.line = this.line.filter(({ onto }) => onto !== HOME);
  }
}
