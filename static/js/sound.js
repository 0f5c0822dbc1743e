// Small sounds, made on the spot.

const wanted = "sound" in document.documentElement.dataset;
const TUNES = { again: [660, 880], capture: [520, 660, 990], end: [523, 659, 784, 1047] };
let audio;

function tone(pitch, delay, length, volume) {
  // Browsers allow sound only after the visitor has touched the page.
  if (!wanted || navigator.userActivation?.hasBeenActive === false) return;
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
export const chime = (name) => TUNES[name].forEach((pitch, n) => tone(pitch, n * 0.09, 0.3, 0.1));
