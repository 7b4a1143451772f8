// Stand-in host: each game's rules text, as HTML.

/** @type {Record<string, string>} */
export const RULES = {
  klondike: '<p>Build down in alternate colours, and up by suit on the foundations.</p>',
  spider: '<p>Build down. A run from King to Ace leaves the table.</p>',
  freecell: '<p>Build down in alternate colours, one card at a time, with cells to park in.</p>',
  pyramid: '<p>Remove uncovered pairs that add up to 13, and Kings alone.</p>',
  tripeaks: '<p>Clear the peaks with cards one rank above or below the waste.</p>',
};
