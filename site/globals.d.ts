// `yukon build` writes these at the top of sw.js.

declare global {
  const BUILD: string;
  /** Each file's checksum, as `integrity` takes it, by its path. */
  const FILES: Record<string, string>;
}

export {};
