// What `yukon build` tells the scripts, in index.html and in js/text/.

import type { Catalogue } from '../../../generator/runtime/session/words.js';

export interface SiteGame {
  id: string;
  file: string;
  /** Those that only some of the games need. */
  modules: string[];
  /** Each key with its values. The first is the default. */
  options: [string, (boolean | number | string)[]][];
}

/** What takes the place of the words of one of the host's own games. */
export interface Sayings {
  /** Whether the labels of its options make its subtitle. */
  subtitle?: boolean;
  refusal?: string;
  pairs?: string;
  alone?: string;
}

export interface Listing {
  id: string;
  name: string;
  help: string;
  /** By key: the option's label, and then those of its values. */
  options?: Record<string, string[]>;
  says?: Sayings;
}

export interface Site {
  /** The build's own, which is named by its contents. The paths below are relative to it. */
  folder: string;
  /** The first is the default. */
  games: SiteGame[];
  languages: string[];
  title: string;
  shareUrl: string;
  /** Where the site is published, if the owner has said. */
  url: string;
  /** The service worker's URL, if there is one. */
  worker: string | null;
  /** The owner's defaults. */
  settings: Record<string, unknown>;
  /** The files that the first cards do not wait for. */
  rest: string[];
  /** The review and the calendar, which can wait until the page is idle. */
  later: string[];
  /** The other files that offline play needs, apart from the texts. */
  files: string[];
}

export interface SiteText {
  TEXT: Catalogue;
  GAMES: Listing[];
}
