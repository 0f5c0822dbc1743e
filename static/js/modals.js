// Dialogs and the More menu. While one is open, nothing else can be pressed, and Back closes it.

import { warn, words } from "./speech.js";
import { showWait } from "./waits.js";

const OPEN = "modal";

/** Give what has just opened an entry in the history. Return what to call once it has closed. */
function letBackClose(close) {
  history.pushState(OPEN, "");
  addEventListener("popstate", close, { once: true });
  return () => {
    removeEventListener("popstate", close);
    if (history.state === OPEN) history.back();
  };
}

function isOutside(dialog, { target, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** Its buttons belong to a form that leads to a page instead, which is what works without scripts. */
function makeModal(form, table) {
  const dialog = document.getElementById(form.dataset.opens);
  const open = () => {
    dialog.toggleAttribute("data-is-kept", "isKept" in table.view.dataset);
    if (dialog.open) return;
    dialog.showModal();
    dialog.addEventListener("close", letBackClose(() => dialog.close()), { once: true });
  };
  if (form.hasAttribute("hx-get")) {
    // Its content is fetched only when it is wanted, and so is never out of date.
    dialog.addEventListener("htmx:afterSwap", open);
    form.addEventListener("htmx:afterRequest", ({ detail }) => {
      if (!detail.successful) warn(words.tryAgain);
    });
  } else {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      open();
    });
  }
  dialog.addEventListener("click", (event) => isOutside(dialog, event) && dialog.close());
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
  // After a reload, nothing is open.
  if (history.state === OPEN) history.replaceState(null, "");
  const more = document.getElementById("more");
  const menu = more.parentElement;
  const others = document.querySelectorAll("body > :not(.masthead), .masthead > a, .places > a");
  let onClosed = () => {};
  menu.addEventListener("toggle", () => {
    others.forEach((other) => (other.inert = menu.open));
    onClosed();
    onClosed = menu.open ? letBackClose(() => (menu.open = false)) : () => {};
  });
  // The next page takes the menu's place in the history.
  menu.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link || history.state !== OPEN || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    addEventListener("pagehide", showWait(() => link));
    location.replace(link.href);
  });
  addEventListener("pagehide", () => (menu.open = false));
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.open) return;
    menu.open = false;
    more.focus();
  });
}
