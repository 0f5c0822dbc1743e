// Brings a page to life. Everything also works without it, by plain forms and links.

import { keepConfirmCurrent } from "./confirm.js";
import { listenToKeys } from "./keys.js";
import { watchPointer } from "./preview.js";
import { offerSharing } from "./share.js";
import { Table } from "./table.js";

export const tables = [...document.querySelectorAll(".table")].map((root) => new Table(root));
tables.forEach(watchPointer);
listenToKeys(tables);
keepConfirmCurrent(tables[0]);
offerSharing();

// The browser may bring a page back from its own cache, with a board that is out of date.
addEventListener("pageshow", (event) => {
  if (event.persisted) tables.forEach((table) => table.refresh());
});
