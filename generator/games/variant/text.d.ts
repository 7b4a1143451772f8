// The generator writes text.js from the [game] section of a catalogue.

export const TEXT: Record<string, string>;
