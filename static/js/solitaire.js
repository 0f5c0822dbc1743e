// The laboratory's controls that stand outside the board, so that a swap does not interrupt them.

import { tables } from "./site.js";

const BETWEEN_MOVES_MS = 250;

function offerAutoplay(table, toggle, slider) {
  const isPlaying = () => toggle.getAttribute("aria-pressed") === "true";
  const setPlaying = (playing) => toggle.setAttribute("aria-pressed", playing);
  const isAtEnd = () => document.getElementById("step-next").matches("[aria-disabled]");
  let timer;

  function playOn() {
    clearTimeout(timer);
    if (!isPlaying() || table.isBusy) return;
    if (isAtEnd()) setPlaying(false);
    else table.press("step-next");
  }

  toggle.addEventListener("click", () => {
    setPlaying(!isPlaying());
    if (isPlaying() && isAtEnd()) table.press("step-first");
    else playOn();
  });

  slider.addEventListener("input", () => {
    setPlaying(false);
    table.animation.hurry();
  });

  table.root.addEventListener("table:idle", () => {
    const { move, lastMove } = table.view.dataset;
    if (!slider.matches(":active")) Object.assign(slider, { max: lastMove, value: move });
    timer = setTimeout(playOn, BETWEEN_MOVES_MS);
  });
}

const toggle = document.getElementById("autoplay");
if (toggle) offerAutoplay(tables[0], toggle, document.getElementById("scrub"));


/** The tabs keep the move, and each board that is swapped in brings their new addresses. */
function updateLinks() {
  for (const { dataset, href } of document.querySelectorAll("[data-for-tab]")) {
    document.querySelector(`[data-tab=${dataset.forTab}]`)?.setAttribute("href", href);
  }
  // The site's menu knows nothing of a teacher's link, and would lead a pupil out of it.
  const classGame = document.getElementById("class-game");
  if (classGame) document.querySelector(`#menu a[href^="${classGame.pathname}"]`)?.setAttribute("href", classGame.href);
}

updateLinks();
document.addEventListener("table:idle", updateLinks);

// Back may bring the page from the browser's cache, with what was typed for a later board.
addEventListener("pageshow", (event) => {
  if (event.persisted) document.getElementById("set-up")?.reset();
});
