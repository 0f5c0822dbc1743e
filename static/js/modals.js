// Dialogs and the More menu. While one is open, nothing else can be pressed.

function isOutside(dialog, { target, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** Its buttons belong to a form that leads to a page instead, which is what works without scripts. */
function makeModal(form, table) {
  const dialog = document.getElementById(form.dataset.opens);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.toggleAttribute("data-is-kept", "isKept" in table.view.dataset);
    if (!dialog.open) dialog.showModal();
  });
  dialog.addEventListener("click", (event) => isOutside(dialog, event) && dialog.close());
  // What is being chosen must not change under the finger. The sheet asks again when it closes.
  dialog.addEventListener("htmx:beforeSwap", (event) => dialog.open && event.preventDefault());
  // Back may bring the page from the browser's cache, as it was left.
  addEventListener("pagehide", () => dialog.close());
}

export function makeDialogsModal(table) {
  document.querySelectorAll("[data-opens]").forEach((form) => makeModal(form, table));
  const question = document.getElementById("confirm");
  if (!question) return;

  // Its form was drawn with the page, and must speak of the board as it is now.
  question.addEventListener("htmx:configRequest", ({ detail }) => {
    Object.assign(detail.parameters, table.state);
    table.animation.hurry();
    question.close();
  });
  document.body.addEventListener("game-over", () => question.close());
}

export function makeMenuModal() {
  const more = document.getElementById("more");
  const menu = more.parentElement;
  const others = document.querySelectorAll("body > :not(.masthead), .masthead > a, .places > a");
  menu.addEventListener("toggle", () => others.forEach((other) => (other.inert = menu.open)));
  addEventListener("pagehide", () => (menu.open = false));
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.open) return;
    menu.open = false;
    more.focus();
  });
}
