// What JavaScript writes for a value that is missing, or is no text. `check` and `fit` look for it.

export const NEVER_MEANT = /undefined|NaN|\[object \w+\]/;
export const SELDOM_MEANT = /\bnull\b|Infinity/;
