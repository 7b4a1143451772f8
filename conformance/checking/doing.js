// What the module is being asked, for the message if it throws or never returns.

const BEAT_MS = 200;
const now = performance.now.bind(performance); // One check swaps the global clocks.
let lastBeat = 0;

export const doing = {
  call: '',
  where: () => '',
  /** Told now and then that calls still return. */
  onBeat: () => {},
};

/** Call this before each call into the module, or each run of quick ones. @param {string} call */
export function begin(call) {
  doing.call = call;
  if (now() - lastBeat < BEAT_MS) return;
  doing.onBeat();
  lastBeat = now();
}
