// The one place where clicks are dropped, so that a press does only what it was aimed at, and once.

const DOUBLE_CLICK_MS = 450;
const DOUBLE_SOWING_MS = 400;
const SLOW_DOUBLE_TAP_MS = 700;
const TRIPLE_TAP_MS = 700;
const SAME_SPOT_PX = 16;
const LOOK_AT_RESULT_MS = 1200;
const LEAVES_PAGE = "a:not([hx-get]), form:not([hx-post], [hx-get], [method=dialog]) button:not([form^=close])";

const controlOf = ({ target }) => target.closest?.("a, button, label, summary, dialog") ?? target;
// A swap replaces a control by its twin with the same id.
const areSame = (one, other) => one === other || (one.id && one.id === other.id);
// Pits mind their own second tap, and stepping quickly through a game is meant.
const changesSomething = (control) => control.form?.method === "post" && control.matches("button:not(.hole, #sound)");
const isByKey = (event) => event.detail === 0;

function isInside({ clientX: x, clientY: y }, box) {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Swap the click that is kept for the next page, where its twin may land. Storage may be blocked. */
function handOn(click) {
  try {
    const earlier = JSON.parse(sessionStorage.getItem("click"));
    sessionStorage.setItem("click", JSON.stringify(click));
    return earlier;
  } catch {
    return null;
  }
}

/** Finds the second half of a double click or tap, anywhere on the page. */
class DoubleClicks {
  #last = handOn(null);

  isUnwanted(event) {
    if (isByKey(event) && !event.isTrusted) return false; // By a script.
    if (this.#repeatsOnce(event) || (!isByKey(event) && this.#isStray(event))) return true;
    this.#remember(event);
    return false;
  }

  #remember(event) {
    const control = controlOf(event);
    const once = control.matches("[data-once]") ? control.getBoundingClientRect() : null;
    if (isByKey(event) && !once) return;
    const click = { x: event.clientX, y: event.clientY, at: Date.now(), byKey: isByKey(event), once };
    this.#last = { ...click, control };
    if (control.matches(LEAVES_PAGE)) handOn(click);
  }

  /** A control with `data-once` also stands a child's slow, wide double tap, and Enter twice. */
  #repeatsOnce(event) {
    const last = this.#last;
    if (!last?.once) return false;
    const control = controlOf(event);
    // On a slow line, the first press may seem to have done nothing.
    if (control === last.control && control.matches(".htmx-request")) return true;
    if (Date.now() - last.at >= SLOW_DOUBLE_TAP_MS) return false;
    // A key presses whatever has been given the focus since. Pits mind their own second press.
    if (isByKey(event)) return last.byKey && !control.matches(".hole");
    return isInside(event, last.once);
  }

  #isStray(event) {
    const last = this.#last;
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
}

/** Finds the clicks that one board must not act on. */
class BoardClicks {
  #pointer = { type: "", foundItBusy: false };
  #skippedAt = -Infinity;
  #pressHasSkipped = false;
  #lastPressSowed = false;
  #sown = { pitId: null, at: -Infinity };

  constructor(table) {
    this.table = table;
    addEventListener("pointerdown", ({ pointerType }) => {
      this.#pointer = { type: pointerType, foundItBusy: table.isBusy };
    });
    // A click is lost if its seed moves away first. A finger sends this too, unless it scrolls.
    addEventListener("mousedown", (event) => {
      const isDouble = this.#lastPressSowed && event.detail === 2 && this.#pointer.type === "mouse";
      this.#pressHasSkipped = event.button === 0 && !isDouble && this.#skips(event, this.#pointer.foundItBusy);
      this.#lastPressSowed = false;
    });
    table.root.addEventListener("submit", ({ submitter }) => {
      if (!submitter?.dataset.play) return;
      this.#lastPressSowed = true;
      this.#sown = { pitId: submitter.matches(".hole") ? submitter.id : null, at: Date.now() };
    }, true);
    table.root.addEventListener("table:idle", ({ detail, timeStamp }) => {
      if (detail.skipped) this.#skippedAt = timeStamp;
    });
  }

  isUnwanted(event) {
    const hasSkipped = isByKey(event) ? event.target.matches(".hole") && this.#skips(event) : this.#pressHasSkipped;
    if (hasSkipped) return true;
    const control = event.target.closest("a, button:not(#sound)");
    if (!control || !this.table.root.contains(control)) return false;
    return this.#mustWait(control) || this.#sowsTwice(event, control);
  }

  /** A press on a moving board finishes the animation. It and its quick repeats do nothing else. */
  #skips({ target, timeStamp }, foundItBusy = false) {
    if (!this.table.root.contains(target)) return false;
    if ((foundItBusy || this.table.isBusy) && target.closest(".wood")) {
      this.#skippedAt = timeStamp;
      this.table.animation.skip();
      return true;
    }
    return timeStamp - this.#skippedAt < TRIPLE_TAP_MS && target.closest(".wood, .over-board") !== null;
  }

  #mustWait(control) {
    const { table } = this;
    if (control.matches(".hole") || (table.transport.isRetrying && control.matches("button"))) return !table.isSettled;
    if (table.isBusy && control.id) {
      table.press(control.id); // Its twin on the next board is pressed in its place.
      return true;
    }
    return control.getAttribute("aria-disabled") === "true";
  }

  #sowsTwice(event, control) {
    // iOS counts every tap as a first one.
    const byFinger = !isByKey(event) && this.#pointer.type !== "mouse";
    const isQuick = Date.now() - this.#sown.at < DOUBLE_SOWING_MS;
    return (event.detail > 1 || byFinger) && control.id === this.#sown.pitId && isQuick;
  }
}

const finders = [new DoubleClicks()];

export function dropUnwantedClicks() {
  // On the way down from the window, this comes before every other listener.
  addEventListener("click", (event) => {
    if (finders.some((finder) => finder.isUnwanted(event))) drop(event);
  }, true);

  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) drop(event);
  }, true);

  // The game has taught a finger to tap twice, and the result comes up beneath it.
  document.body.addEventListener("game-over", () => {
    const card = document.querySelector(".over-board");
    card?.classList.add("is-fresh");
    setTimeout(() => card?.classList.remove("is-fresh"), LOOK_AT_RESULT_MS);
  });
}

export function guardClicksOn(table) {
  finders.push(new BoardClicks(table));
}
