// A tap on the empty stock names a pile, and not its label.
// Caught by: check shown
// Finding: A message reads "[object Object]"

import { Golf } from '../valid/golf.js';

export class Broken extends Golf {
  tapEmpty(pile) {
    this.emit('message', `${pile} is empty`);
    return false;
  }
}
