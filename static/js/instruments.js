// Every sound, made on the spot. Each plays into any audio context, so it can be rendered to a file.

const FULL_PIT = 8;
const SILENT = 0.0001;
const ATTACK_SECONDS = 0.002;

// A note is its semitones above the C of 523 Hz, its start in beats, and its length in seconds.
const BEAT_SECONDS = 0.11;
export const TUNES = {
  again: [[7, 0, 0.25], [12, 1, 0.35]],
  capture: [[0, 0, 0.25], [4, 0.7, 0.25], [7, 1.4, 0.25], [12, 2.1, 0.5]],
  win: [[-5, 0, 0.3], [0, 1, 0.3], [4, 2, 0.3], [7, 3, 0.45], [4, 5, 0.3], [7, 6, 1], [12, 6, 1], [-12, 6, 1]],
  loss: [[4, 0, 0.45], [2, 2, 0.45], [-3, 4, 0.5], [0, 6.5, 1], [-12, 6.5, 1]],
  tie: [[0, 0, 0.4], [7, 2, 0.4], [0, 4, 0.9]],
};

const near = (value, share) => value * (1 + share * (2 * Math.random() - 1));

/** Play a source so that it is struck at once, and dies away. */
function strike(source, shaped, at, level, seconds) {
  const { context } = source;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(level, at + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENT, at + seconds);
  shaped.connect(envelope).connect(context.destination);
  source.start(at);
  source.stop(at + seconds);
}

function ring(context, at, frequency, level, seconds) {
  const wave = new OscillatorNode(context, { frequency });
  strike(wave, wave, at, level, seconds);
}

/** The noise of two things that meet, which keeps a knock from sounding like a beep. */
function rasp(context, at, frequency, level, seconds) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * seconds), sampleRate });
  buffer.copyToChannel(new Float32Array(buffer.length).map(() => 2 * Math.random() - 1), 0);
  const noise = new AudioBufferSourceNode(context, { buffer });
  strike(noise, noise.connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 1.5 })), at, level, seconds);
}

/** A hollow board rings briefly, at pitches that are no harmonics of each other. */
function knock(context, at, level) {
  const pitch = near(430, 0.06);
  ring(context, at, pitch, level, 0.09);
  ring(context, at, pitch * 1.83, level * 0.6, 0.06);
  ring(context, at, pitch * 2.97, level * 0.35, 0.04);
  rasp(context, at, 1500, level * 1.6, 0.04);
}

function clink(context, at, level) {
  const pitch = near(3300, 0.15);
  ring(context, at, pitch, level, 0.045);
  ring(context, at, pitch * 1.56, level * 0.5, 0.03);
  rasp(context, at, 5000, level * 1.5, 0.02);
}

/** A stone knocks on the wood of an empty pit. The more lie there, the more it clinks on them instead. */
export function stone(context, at, lyingThere, loudness = 1) {
  const fullness = Math.min(lyingThere / FULL_PIT, 1);
  knock(context, at, loudness * 0.2 * (1 - 0.8 * fullness));
  if (!lyingThere) return knock(context, at + near(0.055, 0.2), loudness * 0.04); // It bounces.
  const level = loudness * (0.07 + 0.13 * fullness);
  clink(context, at + 0.004, level);
  clink(context, at + near(0.04, 0.3), level * 0.4 * fullness + SILENT);
}

/** A handful falls into a store. */
export function pour(context, at, stones, lyingThere) {
  for (let fallen = 0; fallen < Math.min(stones, FULL_PIT); fallen++) {
    stone(context, at + fallen * near(0.035, 0.1), lyingThere + fallen, 0.7);
  }
}

/** A wooden bar, as on a marimba, has its next pitch two octaves up. */
export function note(context, at, semitones, seconds) {
  const pitch = 523.25 * 2 ** (semitones / 12);
  ring(context, at, pitch, 0.15, seconds * 1.6);
  ring(context, at, pitch * 4, 0.04, seconds * 0.3);
}

export function tune(context, at, name) {
  for (const [semitones, beat, seconds] of TUNES[name]) note(context, at + beat * BEAT_SECONDS, semitones, seconds);
}
