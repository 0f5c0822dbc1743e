// 1 to 6 sow a pit. The arrows move along the pits, or with Home and End step through a game.

const STEPS = { ArrowLeft: "step-back", ArrowRight: "step-next", Home: "step-first", End: "step-last" };
const ALONG = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function sow(table, number) {
  const pit = document.getElementById(`${table.view.id}-pit-${number}`);
  // A press that only finishes an animation is cancelled, and must not move the focus either.
  const click = new MouseEvent("click", { bubbles: true, cancelable: true });
  if (pit?.dispatchEvent(click) && !("isOver" in table.view.dataset)) pit.focus({ preventScroll: true });
}

/** Return the pit that an arrow leads to, as the pits lie on the screen. Empty ones are passed over. */
function pitTowards(table, key, from) {
  const placeOf = (pit) => ALONG[key] * (pit.offsetLeft + pit.offsetTop);
  const pits = [...table.root.querySelectorAll(".hole[data-play]")].sort((one, other) => placeOf(one) - placeOf(other));
  return from ? pits.find((pit) => placeOf(pit) > placeOf(from)) ?? from : pits[0];
}

export function listenToKeys(tables) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest?.("input, textarea, select") || document.querySelector(".masthead [open], dialog[open]")) return;
    const table = tables.length === 1 ? tables[0] : tables.find(({ root }) => root.contains(target));
    if (!table) return;

    const onPit = target.closest?.("button.hole");
    // Where one sows and steps back by turns, the steps keep their arrows. In a lesson a pit has them.
    const steps = document.getElementById(STEPS[key]) && !(onPit && key in ALONG && table.view.matches(".teaching"));
    if (/^[1-6]$/.test(key)) {
      if (!event.repeat) sow(table, key);
    } else if (steps) {
      event.preventDefault();
      table.press(STEPS[key]);
    } else if (key in ALONG && (onPit || key in STEPS)) {
      // Away from the pits, up and down still scroll the page.
      const pit = pitTowards(table, key, onPit);
      if (pit) event.preventDefault();
      pit?.focus();
    }
  });
}
