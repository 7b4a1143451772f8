// The declared width leaves out the foundations.
// Caught by: check layout
// Finding: A pile lies outside the portrait layout

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  layout() {
    return { ...super.layout(), w: 7 };
  }
}
