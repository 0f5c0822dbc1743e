// Plays the sounds of `instruments.js`, and vibrates, as far as the settings allow.

import * as instruments from "./instruments.js";

const BUZZES_MS = { again: 20, capture: [30, 50, 30] };
let audio;

// Browsers allow either only after the visitor has touched the page.
const isOn = (setting) => setting in document.documentElement.dataset && navigator.userActivation?.hasBeenActive !== false;

function play(instrument, ...details) {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  instrument(audio, audio.currentTime, ...details);
}

export const dropStone = (lyingThere) => play(instruments.stone, lyingThere);
export const pourStones = (stones, lyingThere) => play(instruments.pour, stones, lyingThere);
export const playTune = (name) => play(instruments.tune, name);
/** Each lift of a relay is a semitone higher, for an octave. */
export const climb = (lifts) => play(instruments.note, Math.min(lifts, 12) - 3, 0.15);
export const previewSound = () => pourStones(3, 0);
export const buzz = (name) => name in BUZZES_MS && isOn("vibration") && navigator.vibrate?.(BUZZES_MS[name]);
