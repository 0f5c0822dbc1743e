// A press does only what it was aimed at, and does it once.

const DOUBLE_CLICK_MS = 450;
const SAME_SPOT_PX = 16;

const controlOf = ({ target }) => target.closest?.("a, button, label, summary, dialog") ?? target;
// A swap replaces a control by its twin with the same id.
const areSame = (one, other) => one === other || (one.id && one.id === other.id);
// Pits mind their own second tap, and stepping quickly through a game is meant.
const changesSomething = (control) => control.form?.method === "post" && control.matches("button:not(.hole, #sound)");

function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const leavesPage = (control) => control.matches("a:not([hx-get]), form:not([hx-post], [hx-get]) button");

/** Hand a click on to the next page, where its twin may land. Blocked cookies block this too. */
function relay(click) {
  try {
    const earlier = JSON.parse(sessionStorage.getItem("click"));
    sessionStorage.setItem("click", JSON.stringify(click));
    return earlier;
  } catch {
    return null;
  }
}

export function guardAim() {
  let last = relay(null);

  function isStray(event) {
    // With no first click known, that was on a page without scripts, or on another site.
    if (!last) return event.detail > 1;
    const isClose = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
    const isQuick = event.detail > 1 || Date.now() - last.at < DOUBLE_CLICK_MS;
    if (!isClose || !isQuick) return false;
    const control = controlOf(event);
    if (last.control && areSame(control, last.control)) return changesSomething(control);
    // Something else has come under the pointer, unless a label is passing its click to its field.
    return !event.target.matches("input") || !last.control;
  }

  addEventListener("click", (event) => {
    if (!event.detail) return; // By a key, or by a script.
    if (isStray(event)) return refuse(event);
    const click = { x: event.clientX, y: event.clientY, at: Date.now() };
    last = { ...click, control: controlOf(event) };
    if (leavesPage(last.control)) relay(click);
  }, true);

  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) refuse(event);
  }, true);
}

/** A press on a moving board finishes the animation. It and its quick repeats do nothing else. */
export function skipOnPress(table) {
  const { root } = table;
  let last = { at: -Infinity };
  let down = {};
  let sowed, isSpent;

  function spend({ target, clientX: x, clientY: y, timeStamp: at }, wasBusy) {
    if (!root.contains(target)) return false;
    const skips = (wasBusy || table.isBusy) && target.closest(".wood");
    const repeats = at - last.at < DOUBLE_CLICK_MS && target.closest(".wood, .over-board");
    if (skips || (repeats && Math.hypot(x - last.x, y - last.y) < 2 * SAME_SPOT_PX)) last = { x, y, at };
    if (skips) table.skip();
    return skips || repeats;
  }

  addEventListener("pointerdown", ({ pointerType }) => (down = { pointerType, wasBusy: table.isBusy }));
  // A click is lost if its seed moves away first. A finger sends this too, unless it scrolls.
  addEventListener("mousedown", (event) => {
    const isDouble = sowed && event.detail === 2 && down.pointerType === "mouse";
    isSpent = !event.button && !isDouble && spend(event, down.wasBusy);
    sowed = false;
  });
  addEventListener("click", (event) => (event.detail ? isSpent : event.target.matches(".hole") && spend(event)) && refuse(event), true);
  root.addEventListener("table:sowing", () => (sowed = true));
  root.addEventListener("table:idle", ({ detail, timeStamp }) => detail.skipped && (last.at = timeStamp));
}
