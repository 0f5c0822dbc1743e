// Dialogs and the More menu. While one is open, nothing else can be pressed.
// All are popovers over a scrim, which is what works without scripts.

function isOutside(dialog, { target, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

function makeModal(dialog) {
  document.addEventListener("click", (event) => {
    if (event.target.closest(`[popovertarget=${dialog.id}]`)) event.preventDefault();
    else if (!isOutside(dialog, event)) return;
    if (dialog.open) dialog.close();
    else dialog.showModal();
  });
  // What is being chosen must not change under the finger. The sheet asks again when it closes.
  dialog.addEventListener("htmx:beforeSwap", (event) => dialog.open && event.preventDefault());
  // Back may bring the page from the browser's cache, as it was left.
  addEventListener("pagehide", () => dialog.close());
}

export function makeDialogsModal(table) {
  document.querySelectorAll("dialog").forEach(makeModal);
  const question = document.getElementById("confirm");
  if (!question) return;

  // Its form was drawn with the page, and must speak of the board as it is now.
  question.addEventListener("htmx:configRequest", ({ detail }) => {
    Object.assign(detail.parameters, table.state);
    if (table.isBusy) table.sower.hurry();
    question.close();
  });
  document.body.addEventListener("game-over", () => question.close());
}

export function makeMenuModal() {
  const menu = document.getElementById("menu");
  const others = document.querySelectorAll("body > :not(.masthead), .masthead > a, .places > a");
  menu.addEventListener("beforetoggle", ({ newState }) => {
    others.forEach((other) => (other.inert = newState === "open"));
  });
}
