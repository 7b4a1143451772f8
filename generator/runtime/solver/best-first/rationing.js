// A stricter relaxation, in which an empty column takes only one card at a time (Lemma 22 of
// docs/solver-proof.md). It must try each way of sharing the columns out, so it is far slower.

export const MOST_TRIES = 2000;

/**
 * Whether the position is lost for lack of empty columns. It is false if it cannot tell in time.
 * @param {import('./relaxation.js').Relaxation} relaxation @param {number} mostTries
 */
export function lacksColumns(relaxation, mostTries) {
  const seen = new Set();
  let tries = 0;

  /** @param {number} card */
  function grant(card) {
    tries++;
    relaxation.takeColumn(card);
    relaxation.settle();
  }

  /** @returns {boolean} */
  function mayReachGoal() {
    if (relaxation.reachesGoal || tries > mostTries) return true;
    const claimants = relaxation.freeColumns > 0 ? relaxation.claimants() : [];
    if (claimants.length > 0) {
      const dealt = relaxation.supplies.flatMap(({ drawn, passesLeft }) => [drawn, passesLeft]);
      if (seen.size === seen.add(String.fromCharCode(...relaxation.facts, ...dealt)).size)
        return false;
      const restore = relaxation.saved();
      const outcomes = [];
      for (const card of claimants) {
        grant(card);
        // A card that gives its column back has cost nothing, so nothing else need be tried.
        if (!relaxation.holdsColumn(card)) return mayReachGoal();
        outcomes.push({ free: relaxation.freeColumns, resume: relaxation.saved() });
        restore();
      }
      for (const { resume } of outcomes.sort((a, b) => b.free - a.free)) {
        resume();
        if (mayReachGoal()) return true;
      }
      restore();
    }
    if (!relaxation.draw()) return false;
    relaxation.settle();
    return mayReachGoal();
  }

  relaxation.begin(true);
  relaxation.settle();
  const isLost = !mayReachGoal();
  relaxation.work += tries;
  return isLost;
}
