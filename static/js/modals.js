// The "Are you sure?" question and the phone's menu. While one is open, nothing else can be pressed.
// Both are popovers over a scrim, which is what works without scripts.

function isOutside(dialog, { target, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

export function makeQuestionModal(table) {
  const dialog = document.getElementById("confirm");
  if (!dialog) return;

  document.addEventListener("click", (event) => {
    if (event.target.closest("[popovertarget=confirm]")) event.preventDefault();
    else if (!isOutside(dialog, event)) return;
    if (dialog.open) dialog.close();
    else dialog.showModal();
  });

  // The form was drawn with the page. It must speak of the board as it is now.
  dialog.addEventListener("htmx:configRequest", ({ detail }) => {
    Object.assign(detail.parameters, table.state);
    if (table.isBusy) table.sower.hurry();
    dialog.close();
  });
  document.body.addEventListener("game-over", () => dialog.close());
}

export function makeMenuModal() {
  const menu = document.getElementById("menu");
  const others = document.querySelectorAll("body > :not(.masthead), .masthead > a");
  menu.addEventListener("beforetoggle", ({ newState }) => {
    others.forEach((other) => (other.inert = newState === "open"));
  });
  // On a wider screen it is a plain row of links, and must not stay open.
  addEventListener("resize", () => {
    if (menu.matches(":popover-open") && !document.querySelector("button.shortcut").offsetWidth) menu.hidePopover();
  });
}
