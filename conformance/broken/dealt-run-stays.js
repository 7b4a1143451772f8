// The host's Spider, but a run that a deal completes does not leave.
// Caught by: check same-position
// Finding: cards that leave: 13

import { Spider } from './spider.js';

export class Broken extends Spider {
  dealAction() {
    const columns = this.piles.filter(({ kind }) => kind === 'tableau');
    this.commit(
      () => {
        for (const column of columns) this.moveTop(this.pile('stock'), column, true);
      },
      { t: 'deal' },
    );
  }
}
