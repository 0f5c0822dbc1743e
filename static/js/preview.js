// Shows where a pit's seeds would go: on hover, on focus, or on a finger's first tap.

import { flag, holeAt } from "./sowing.js";
import { announce } from "./speech.js";

const DOUBLE_CLICK_MS = 400;
const oneTap = "oneTap" in document.documentElement.dataset;

export function watchPointer(table) {
  const { root } = table;
  let shown = null;
  let restore = () => {};
  let tapped = null;
  let pointer = "";
  let lastClick = { id: "", at: 0 };

  const pitOf = (event) => event.target.closest?.(".hole[data-preview]");

  function clear() {
    restore();
    restore = () => {};
    shown = tapped = null;
  }

  /** Put words in the status line, and return how to take them away. */
  function tell(words) {
    const lines = [...root.querySelectorAll(".latest")];
    const before = lines.map((line) => [...line.childNodes]);
    lines.forEach((line) => line.replaceChildren(words));
    return () => lines.forEach((line, n) => line.replaceChildren(...before[n]));
  }

  function show(pit, more = "") {
    if (table.isBusy || (pit === shown && !more)) return;
    clear();
    if (!(shown = pit)) return;
    const { path, again, capture } = JSON.parse(pit.dataset.play);
    const last = holeAt(root, path.at(-1));
    const marks = [[pit, "chosen"], [last, "lands"], ...path.map((index) => [holeAt(root, index), "passed"])];
    if (capture) marks.push([holeAt(root, capture.from[1]), "at-risk"]);
    marks.forEach(([hole, name]) => hole.classList.add(name));
    const label = flag(last, again ? "Go again" : capture ? "Capture" : "Last seed");
    const untell = tell(pit.dataset.preview + more);
    restore = () => {
      marks.forEach(([hole, name]) => hole.classList.remove(name));
      label.remove();
      untell();
    };
  }

  /** Say why a hole does nothing. If it is not even in the mover's row, light the pits that are. */
  function refuse({ dataset: { refusal } }) {
    const lit = refusal === undefined ? [...root.querySelectorAll(".hole[data-preview]")] : [];
    const words = lit.length ? "Pick one of the lit pits." : refusal;
    if (!words || table.isBusy) return;
    const untell = tell(words);
    lit.forEach((pit) => pit.classList.add("lit"));
    restore = () => {
      lit.forEach((pit) => pit.classList.remove("lit"));
      untell();
    };
    announce(words);
  }

  function clicked(event) {
    const hole = event.target.closest(".hole");
    const byFinger = event.detail > 0 && pointer !== "mouse" && pointer !== "";
    const repeated = event.detail > 1 && hole?.id === lastClick.id && event.timeStamp - lastClick.at < DOUBLE_CLICK_MS;
    pointer = "";
    if (repeated) return event.preventDefault();
    if (!hole?.dataset.preview) {
      if (!event.target.closest("a")) clear();
      if (hole) refuse(hole);
    } else if (byFinger && !oneTap && tapped !== hole) {
      event.preventDefault();
      show(hole, " Tap again to sow.");
      tapped = hole;
    } else {
      lastClick = { id: hole.id, at: event.timeStamp };
    }
  }

  root.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
  root.addEventListener("pointermove", (event) => event.pointerType === "mouse" && show(pitOf(event)));
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && show(null));
  root.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && show(pitOf(event)));
  root.addEventListener("focusout", (event) => event.target === shown && !tapped && show(null));
  root.addEventListener("click", clicked, true);
  root.addEventListener("table:sowing", clear);
  root.addEventListener("table:idle", () => {
    if (document.activeElement.matches(":focus-visible") && root.contains(document.activeElement)) {
      show(pitOf({ target: document.activeElement }));
    }
  });
}
