// What `yukon build` tells the scripts, in index.html and in js/text/.

import type { Catalogue } from '../../../generator/runtime/session/words.js';

export interface Site {
  /** The build's own, which is named by its contents. The paths below are relative to it. */
  folder: string;
  /** The first is the default. `modules` are those that only some of the games need. */
  games: { id: string; file: string; modules: string[] }[];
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
  GAMES: { id: string; name: string; help: string }[];
}
