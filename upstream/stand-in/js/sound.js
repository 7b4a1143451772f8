// Stand-in host: synthesised sounds.

let enabled = true;
/** @type {AudioContext | undefined} */
let audio;

/** @param {boolean} on */
export function setSoundEnabled(on) {
  enabled = on;
}

/** Call on the first pointer press: browsers start audio only from a gesture. */
export function primeAudio() {
  if (!enabled || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  // With no output device the game is simply silent.
  if (audio.state === 'suspended') audio.resume().catch(() => {});
}

/**
 * One plucked note, sliding from one pitch to another.
 * @param {number} fromHertz
 * @param {number} toHertz
 * @param {number} seconds
 */
function pluck(fromHertz, toHertz, seconds, delay = 0) {
  if (!enabled || !audio) return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: 'triangle' });
  const volume = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(fromHertz, start);
  tone.frequency.exponentialRampToValueAtTime(toHertz, start + seconds);
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.16, start + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

export function playPlace() {
  pluck(420, 140, 0.07);
}

export function playError() {
  pluck(196, 147, 0.18);
}

export function playWin() {
  for (const [beat, hertz] of [523, 659, 784, 1047].entries()) pluck(hertz, hertz, 0.6, beat / 8);
}

export function playDeal() {
  for (let card = 0; card < 10; card++) pluck(520, 200, 0.04, card / 14);
}
