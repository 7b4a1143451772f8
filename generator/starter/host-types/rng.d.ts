export const MAX_SEED: number;
/** Gives numbers from 0 up to 1, the same ones for the same seed. */
export function mulberry32(seed: number): () => number;
/** In place. */
export function shuffle<T>(items: T[], random: () => number): T[];
export function randomSeed(): number;
