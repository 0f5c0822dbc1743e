// A press does only what it was aimed at, and does it once.

const DOUBLE_CLICK_MS = 450;
const SLOW_DOUBLE_TAP_MS = 700;
const TRIPLE_TAP_MS = 700;
const SAME_SPOT_PX = 16;
const LOOK_AT_RESULT_MS = 1200;

const controlOf = ({ target }) => target.closest?.("a, button, label, summary, dialog") ?? target;
// A swap replaces a control by its twin with the same id.
const areSame = (one, other) => one === other || (one.id && one.id === other.id);
// Pits mind their own second tap, and stepping quickly through a game is meant.
const changesSomething = (control) => control.form?.method === "post" && control.matches("button:not(.hole, #sound)");

const isInside = ({ clientX: x, clientY: y }, box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const leavesPage = (control) => control.matches("a:not([hx-get]), form:not([hx-post], [hx-get], [method=dialog]) button:not([form^=close])");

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

  /** A control with `data-once` also stands a child's slow, wide double tap, and Enter twice. */
  function repeatsOnce(event) {
    if (!last?.once) return false;
    const control = controlOf(event);
    // On a slow line, the first press may seem to have done nothing.
    if (control === last.control && control.matches(".htmx-request")) return true;
    if (Date.now() - last.at >= SLOW_DOUBLE_TAP_MS) return false;
    // A key presses whatever has been given the focus since. Pits mind their own second press.
    if (!event.detail) return last.byKey && !control.matches(".hole");
    return isInside(event, last.once);
  }

  function isStray(event) {
    // With no first click known, that was on a page without scripts, or on another site.
    if (!last) return event.detail > 1;
    const isClose = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
    const isQuick = event.detail > 1 || Date.now() - last.at < DOUBLE_CLICK_MS;
    if (!isClose || !isQuick) return false;
    const control = controlOf(event);
    if (last.control && areSame(control, last.control)) return changesSomething(control);
    // Something else has come under the pointer, unless a label is passing its click to its field.
    return last.control?.control !== event.target;
  }

  addEventListener("click", (event) => {
    const byKey = !event.detail;
    if (byKey && !event.isTrusted) return; // By a script.
    if (repeatsOnce(event) || (!byKey && isStray(event))) return refuse(event);
    const control = controlOf(event);
    const once = control.matches("[data-once]") && control.getBoundingClientRect();
    if (byKey && !once) return;
    const click = { x: event.clientX, y: event.clientY, at: Date.now(), byKey, once };
    last = { ...click, control };
    if (leavesPage(control)) relay(click);
  }, true);

  // The game has taught a finger to tap twice, and the result comes up beneath it.
  document.body.addEventListener("game-over", () => {
    const card = document.querySelector(".over-board");
    card?.classList.add("is-fresh");
    setTimeout(() => card?.classList.remove("is-fresh"), LOOK_AT_RESULT_MS);
  });

  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) refuse(event);
  }, true);
}

/** A press on a moving board finishes the animation. It and its quick repeats do nothing else. */
export function skipOnPress(table) {
  const { root } = table;
  let skippedAt = -Infinity;
  let down = {};
  let sowed, isSpent;

  function spend({ target, timeStamp: at }, wasBusy) {
    if (!root.contains(target)) return false;
    const skips = (wasBusy || table.isBusy) && target.closest(".wood");
    const repeats = at - skippedAt < TRIPLE_TAP_MS && target.closest(".wood, .over-board");
    if (skips) {
      skippedAt = at;
      table.skip();
    }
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
  root.addEventListener("table:idle", ({ detail, timeStamp }) => detail.skipped && (skippedAt = timeStamp));
}
