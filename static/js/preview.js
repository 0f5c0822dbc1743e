// Shows where a pit's seeds would go: on hover, on focus, or on a finger's first tap.

import { flag, holeAt } from "./sowing.js";
import { announce, words } from "./speech.js";

const isOneTap = () => "oneTap" in document.documentElement.dataset;

export function watchPointer(table) {
  const { root } = table;
  let shown = null;
  let restore = () => {};
  let tapped = null;
  let pointer = "";
  let mouse = null;

  const pitOf = (event) => event.target.closest?.(".hole[data-preview]");
  // A lesson that draws the path itself needs no preview, and so no second tap.
  const isGuided = () => "guided" in table.view.dataset;

  function clear() {
    restore();
    restore = () => {};
    shown = tapped = null;
  }

  /** Put words in the status line, and return how to take them away. */
  function tell(line, urged = "") {
    const places = [...root.querySelectorAll(".latest")];
    const before = places.map((place) => [...place.childNodes]);
    places.forEach((place) => place.replaceChildren(line, Object.assign(document.createElement("b"), { textContent: urged })));
    root.classList.add("is-telling");
    return () => {
      places.forEach((place, n) => place.replaceChildren(...before[n]));
      root.classList.remove("is-telling");
    };
  }

  function show(pit, more = "", keepsWords = false) {
    if (!table.isSettled || isGuided() || (pit === shown && !more)) return;
    clear();
    if (!(shown = pit)) return;
    const { events, again, stores } = JSON.parse(pit.dataset.play);
    const path = events.filter(({ type }) => type === "drop").map(({ hole }) => holeAt(root, hole));
    const taken = events.flatMap(({ type, pits }) => (type === "capture" ? pits.map((hole) => holeAt(root, hole)) : []));
    const last = path.at(-1);
    // A relay passes nearly every hole, so it shows the pits that it lifts from.
    const lifted = events.filter(({ label }) => label).map(({ hole }) => holeAt(root, hole));
    const count = stores && holeAt(root, stores.hole).querySelector(".count");
    if (count) count.dataset.gain = stores.label;
    const marks = [
      [pit, "chosen"],
      [last, "lands"],
      ...(lifted.length ? lifted.filter((hole) => hole !== pit) : path).map((hole) => [hole, "passed"]),
      ...taken.filter((hole) => hole !== last).map((hole) => [hole, "at-risk"]),
    ];
    marks.forEach(([hole, name]) => hole.classList.add(name));
    const label = flag(last, again ? words.wouldGoAgain : taken.length ? words.wouldCapture : words.wouldEnd);
    const untell = keepsWords ? () => {} : tell(pit.dataset.preview, more);
    restore = () => {
      marks.forEach(([hole, name]) => hole.classList.remove(name));
      label.remove();
      delete count?.dataset.gain;
      untell();
    };
  }

  /** Say why a hole does nothing. If it is not even in the mover's row, light the pits that are. */
  function refuse({ dataset: { refusal } }) {
    const lit = refusal === undefined ? [...root.querySelectorAll(".hole[data-preview]")] : [];
    const line = lit.length ? words.pickLit : refusal;
    if (!line || !table.isSettled) return;
    const untell = tell(line);
    lit.forEach((pit) => pit.classList.add("lit"));
    restore = () => {
      lit.forEach((pit) => pit.classList.remove("lit"));
      untell();
    };
    announce(line);
  }

  function clicked(event) {
    if (event.target.closest("button.plate")) return clear();
    const hole = event.target.closest(".hole");
    const byFinger = event.detail > 0 && pointer !== "mouse" && pointer !== "";
    const hasChoice = root.querySelectorAll(".hole[data-preview]").length > 1;
    pointer = "";
    if (!hole?.dataset.preview) {
      if (!event.target.closest("a")) clear();
      if (hole) refuse(hole);
    } else if (byFinger && !isOneTap() && !isGuided() && hasChoice && tapped !== hole) {
      event.preventDefault();
      show(hole, ` ${words.tapAgain}`);
      tapped = hole;
    }
  }

  root.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
  root.addEventListener("pointermove", (event) => {
    mouse = event.pointerType === "mouse" ? [event.clientX, event.clientY] : null;
    if (mouse) show(pitOf(event));
  });
  root.addEventListener("pointerleave", (event) => {
    mouse = null;
    if (event.pointerType === "mouse") show(null);
  });
  root.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && show(pitOf(event)));
  root.addEventListener("focusout", (event) => event.target === shown && !tapped && show(null));
  root.addEventListener("click", clicked, true);
  root.addEventListener("table:sowing", clear);
  root.addEventListener("table:idle", ({ detail }) => {
    if (detail.skipped) return;
    // A new board has come under a pointer that has not moved. What it says stays to be read.
    const focused = document.activeElement.matches(":focus-visible") ? document.activeElement : null;
    const pits = [focused, mouse && document.elementFromPoint(...mouse)].map((at) => at?.closest(".hole[data-preview]"));
    const pit = pits.find((found) => root.contains(found ?? null));
    if (pit) show(pit, "", table.animation.sower.hasFreshNews || Boolean(root.querySelector(".notice, .spoken")));
  });
}
