// What `yukon build` tells the scripts, in index.html and in js/text/.

import type { Catalogue } from '../../../generator/runtime/session/words.js';

export interface Site {
  /** The build's. */
  id: string;
  /** The first is the default. `modules` are those that only some of the games need. */
  games: { id: string; file: string; modules: string[] }[];
  languages: string[];
  title: string;
  shareUrl: string;
  hasWorker: boolean;
  /** The owner's defaults. */
  settings: Record<string, unknown>;
  /** The files that can wait until the first cards show. */
  rest: string[];
  /** The other scripts and styles that index.html does not link. */
  files: string[];
  /** The sum of the Adler-32 checksums of all these. */
  checksum: number;
}

export interface SiteText {
  TEXT: Catalogue;
  GAMES: { id: string; name: string; help: string }[];
}
