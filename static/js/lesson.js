// A lesson: each step is an entry in the history, and the browser's own voice can read its words.

import { tables } from "./site.js";

const [table] = tables;
const { root } = table;
const button = () => document.getElementById("aloud");
let isOn = false;

function read() {
  speechSynthesis.cancel();
  button().setAttribute("aria-pressed", isOn);
  if (!isOn) return;
  for (const line of root.querySelectorAll(".prompt, .latest")) {
    const speech = new SpeechSynthesisUtterance(line.innerText);
    speechSynthesis.speak(Object.assign(speech, { lang: document.documentElement.lang }));
  }
}

let step = table.view.dataset.address;
history.replaceState(null, "", step + location.search);
root.addEventListener("table:idle", () => {
  if (table.view.dataset.address === step) return;
  step = table.view.dataset.address;
  if (step !== location.pathname) history.pushState(null, "", step);
});
addEventListener("popstate", () => {
  if (location.pathname === step) return;
  table.animation.hurry();
  table.refresh(location.pathname);
});

// The numbers stay to be counted along with, but only if the seeds are to follow them.
root.addEventListener("submit", ({ submitter, target }) => target.classList.toggle("follows-path", Boolean(submitter?.querySelector(".pointer"))));

// After Next, a second Enter should sow, and not skip the new step.
root.addEventListener("table:idle", () => {
  if (!document.activeElement.matches("#step-next:not(.primary):focus-visible")) return;
  (root.querySelector(".pointer")?.closest("button") ?? root.querySelector("[data-play]"))?.focus({ preventScroll: true });
});

/** Voices may come after the page has loaded. One of another language would garble the words. */
function offerReading() {
  const page = document.documentElement;
  const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  const hasVoice = speechSynthesis.getVoices().some(({ lang }) => languageOf(lang) === languageOf(page.lang));
  page.classList.toggle("speaks", hasVoice);
}

if (window.speechSynthesis) {
  offerReading();
  speechSynthesis.addEventListener("voiceschanged", offerReading);
  root.addEventListener("table:idle", read);
  addEventListener("pagehide", () => speechSynthesis.cancel());
  root.addEventListener("click", ({ target }) => {
    if (!button().contains(target)) return;
    isOn = !isOn;
    read();
  });
}
