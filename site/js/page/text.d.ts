// `yukon build` writes text.js from the [script] section of a catalogue.

export const PAGE_TEXT: Record<string, string | Record<string, string>>;
