// Play, pause and the slider. They stand outside the board, so that a swap does not interrupt them.

import { tables } from "./site.js";

const BETWEEN_MOVES_MS = 250;
const [table] = tables;
const toggle = document.getElementById("autoplay");
const slider = document.getElementById("scrub");
const isPlaying = () => toggle.getAttribute("aria-pressed") === "true";
const setPlaying = (playing) => toggle.setAttribute("aria-pressed", playing);
let timer;

function playOn() {
  clearTimeout(timer);
  if (!isPlaying() || table.isBusy) return;
  if (document.getElementById("step-next").matches("[aria-disabled]")) setPlaying(false);
  else table.press("step-next");
}

toggle.addEventListener("click", () => {
  setPlaying(!isPlaying());
  if (isPlaying() && document.getElementById("step-next").matches("[aria-disabled]")) table.press("step-first");
  else playOn();
});

slider.addEventListener("input", () => {
  setPlaying(false);
  if (table.isBusy) table.sower.hurry();
});

table.root.addEventListener("table:idle", () => {
  const { move, lastMove } = table.view.dataset;
  if (!slider.matches(":active")) Object.assign(slider, { max: lastMove, value: move });
  timer = setTimeout(playOn, BETWEEN_MOVES_MS);
});

// Back may bring the page from the browser's cache, with what was typed for a later board.
addEventListener("pageshow", (event) => {
  if (event.persisted) document.getElementById("set-up").reset();
});
