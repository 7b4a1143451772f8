// A Queen may enter an empty column.
// Caught by: check play
// Finding: An illegal move is allowed: refuses Q

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  startsColumn(card) {
    return card.rank >= 12;
  }
}
