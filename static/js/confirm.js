// The "Are you sure?" form was drawn with the page. It must speak of the board as it is now.

export function keepConfirmCurrent(table) {
  const dialog = document.getElementById("confirm");
  dialog?.addEventListener("htmx:configRequest", ({ detail }) => {
    Object.assign(detail.parameters, table.state);
    if (table.isBusy) table.sower.hurry();
    dialog.hidePopover();
  });
}
