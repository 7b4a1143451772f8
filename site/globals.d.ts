// `yukon build` writes these at the top of sw.js.

declare global {
  const BUILD: string;
  /** The first eight hex digits of each file's SHA-256, by its path. */
  const FILES: Record<string, string>;
}

export {};
