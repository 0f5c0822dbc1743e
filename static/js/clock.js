// Counts down the clock that runs. Only the server lets a flag fall.

import { tables } from "./site.js";
import { announce, words } from "./speech.js";

const LOW_MS = 20_000;
const [table] = tables;
let wasLow = false;
let nextLook = 0;

/** A board's times hold for when it came, however long its seeds then travel. */
function stamp(view) {
  view.dataset.cameAt = performance.now();
  clearTimeout(nextLook);
  const { looksAgainIn } = view.dataset;
  if (looksAgainIn) nextLook = setTimeout(() => table.catchUp(), Number(looksAgainIn));
}

function tick() {
  const dial = table.root.querySelector("[data-runs-in]");
  // While seeds travel, the board on show is the one before, whose clock has stopped.
  if (!dial || table.isBusy) return;
  const passed = performance.now() - Number(table.view.dataset.cameAt);
  const left = Math.max(Number(dial.dataset.left) - Math.max(passed - Number(dial.dataset.runsIn), 0), 0);
  const seconds = Math.ceil(left / 1000);
  dial.lastElementChild.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  dial.classList.toggle("is-low", left < LOW_MS);
  if (!table.root.querySelector("[data-play]")) return;
  if (left < LOW_MS && !wasLow) announce(words.timeIsLow);
  wasLow = left < LOW_MS;
}

stamp(table.view);
table.root.addEventListener("table:board", ({ detail }) => stamp(detail));
setInterval(tick, 200);
