// A press does only what it was aimed at, and does it once.

const DOUBLE_CLICK_MS = 450;
const SAME_SPOT_PX = 16;

const controlOf = ({ target }) => target.closest?.("a, button, label, summary, dialog") ?? target;
// A swap replaces a control by its twin with the same id.
const areSame = (one, other) => one === other || (one.id && one.id === other.id);
// Pits mind their own second tap, and stepping quickly through a game is meant.
const changesSomething = (control) => control.form?.method === "post" && !control.matches(".hole");

function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardAim() {
  let last = null;

  function isStray(event) {
    // With no first click here, that was on the page before.
    if (!last) return event.detail > 1;
    const isClose = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
    const isQuick = event.detail > 1 || event.timeStamp - last.at < DOUBLE_CLICK_MS;
    if (!isClose || !isQuick) return false;
    const control = controlOf(event);
    if (areSame(control, last.control)) return changesSomething(control);
    // Something else has come under the pointer. A label passes its click on to its field.
    return !event.target.matches("input");
  }

  addEventListener("click", (event) => {
    if (!event.detail) return; // By a key, or by a script.
    if (isStray(event)) refuse(event);
    else last = { control: controlOf(event), x: event.clientX, y: event.clientY, at: event.timeStamp };
  }, true);

  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) refuse(event);
  }, true);
}
