// Small sounds, made on the spot, and vibrations.

const TUNES = { again: [660, 880], capture: [520, 660, 990], end: [523, 659, 784, 1047] };
const BUZZES_MS = { again: 20, capture: [30, 50, 30] };
let audio;

// Browsers allow either only after the visitor has touched the page.
const isOn = (setting) => setting in document.documentElement.dataset && navigator.userActivation?.hasBeenActive !== false;

function tone(pitch, delay, length, volume) {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  const start = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(volume, start);
  level.gain.exponentialRampToValueAtTime(0.001, start + length);
  wave.connect(level).connect(audio.destination);
  wave.start(start);
  wave.stop(start + length);
}

export const click = () => tone(1300 + Math.random() * 500, 0, 0.05, 0.12);
/** Each lift of a relay is a semitone higher, for an octave. */
export const climb = (lifts) => tone(440 * 2 ** (Math.min(lifts, 12) / 12), 0, 0.18, 0.1);
export const chime = (name) => TUNES[name].forEach((pitch, n) => tone(pitch, n * 0.09, 0.3, 0.1));
export const buzz = (name) => name in BUZZES_MS && isOn("vibration") && navigator.vibrate?.(BUZZES_MS[name]);
