// 1 to 6 sow a pit. The arrows, Home and End step through a game.

const STEPS = { ArrowLeft: "step-back", ArrowRight: "step-next", Home: "step-first", End: "step-last" };

export function listenToKeys(tables) {
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target.closest?.("input, textarea, select") || document.querySelector(".masthead [open], dialog[open]")) return;
    const table = tables.length === 1 ? tables[0] : tables.find(({ root }) => root.contains(event.target));
    if (!table) return;

    if (/^[1-6]$/.test(event.key) && !event.repeat) {
      const pit = document.getElementById(`${table.view.id}-pit-${event.key}`);
      // A press that only finishes an animation is cancelled, and must not move the focus either.
      const click = new MouseEvent("click", { bubbles: true, cancelable: true });
      if (pit?.dispatchEvent(click) && !("isOver" in table.view.dataset)) pit.focus({ preventScroll: true });
    } else if (document.getElementById(STEPS[event.key])) {
      event.preventDefault();
      table.press(STEPS[event.key]);
    }
  });
}
