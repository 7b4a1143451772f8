// meta has no name.
// Caught by: check exports
// Finding: meta.name is missing

import { PlainYukon } from '../valid/yukon.js';

export class Yukon extends PlainYukon {
  static meta = { ...PlainYukon.meta, name: undefined };
}
