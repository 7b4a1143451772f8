// When it matters that two piles overlap. `check` and `fit` both ask here.

/** @typedef {import('./session.js').Pile} Pile */

/** Piles of one kind at different heights are layers, as in Pyramid. @param {Pile} a @param {Pile} b */
export const meansToOverlap = (a, b) => a.kind === b.kind && (a.meta.z ?? 0) !== (b.meta.z ?? 0);

/** Cards may reach a foundation or a `done` pile by themselves, as in Spider. @param {Pile} pile */
export const takesTouches = ({ kind }) => kind !== 'foundation' && kind !== 'done';
