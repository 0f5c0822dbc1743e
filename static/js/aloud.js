// Reads a lesson's words with the browser's own voice, from one press of its button to the next.

import { tables } from "./site.js";

const [{ root }] = tables;
const button = () => document.getElementById("aloud");
let isOn = false;

function read() {
  speechSynthesis.cancel();
  button().setAttribute("aria-pressed", isOn);
  if (!isOn) return;
  for (const line of root.querySelectorAll(".prompt, .latest")) {
    const speech = new SpeechSynthesisUtterance(line.textContent);
    speechSynthesis.speak(Object.assign(speech, { lang: document.documentElement.lang }));
  }
}

if (window.speechSynthesis) {
  document.documentElement.classList.add("speaks");
  root.addEventListener("table:idle", read);
  addEventListener("pagehide", () => speechSynthesis.cancel());
  root.addEventListener("click", ({ target }) => {
    if (!button().contains(target)) return;
    isOn = !isOn;
    read();
  });
}
