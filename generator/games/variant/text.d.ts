// The generator writes text.js from the [game] section of a catalogue.

export const LANG: string;
export const TEXT: Record<string, string | Record<string, string>>;
