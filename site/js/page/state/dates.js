// Calendar dates, written as in 2026-12-31.

const DAY_MS = 86_400_000;

/** @param {Date} day By the player's own clock. */
export const dateOf = (day) =>
  new Date(day.getTime() - day.getTimezoneOffset() * 60000).toISOString().slice(0, 10);

/** @param {string} date @param {number} days */
export const dayAfter = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
