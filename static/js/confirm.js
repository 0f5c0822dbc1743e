// The "Are you sure?" form was drawn with the page. It must speak of the board as it is now.

export function keepConfirmCurrent(table) {
  const dialog = document.getElementById("confirm");
  dialog?.addEventListener("htmx:configRequest", ({ detail }) => {
    const { elements } = table.view.querySelector("form");
    for (const name of ["game", "version", "seen"]) detail.parameters[name] = elements[name].value;
    if (table.isBusy) table.sower.hurry();
    dialog.hidePopover();
  });
}
