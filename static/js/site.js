// Brings a page to life. Everything also works without it, by plain forms and links.

import { dropUnwantedClicks, guardClicksOn } from "./clicks.js";
import { followChoices, holdFormsWhileOffline } from "./forms.js";
import { listenToKeys } from "./keys.js";
import { keepLive } from "./live.js";
import { applySettingsAtOnce } from "./look.js";
import { makeDialogsModal, makeMenuModal } from "./modals.js";
import { offerInstalling } from "./offline/install.js";
import { prepareForOffline } from "./offline/standby.js";
import { watchPointer } from "./preview.js";
import { offerSharing } from "./share.js";
import { Table } from "./table.js";
import { clearOtherTabsOnNewPlayer } from "./tabs.js";
import { sendKeptMoves } from "./unsent.js";
import { watchWaits } from "./waits.js";
import { tellZone } from "./zone.js";

tellZone();
dropUnwantedClicks();
watchWaits();
makeMenuModal();
followChoices();
holdFormsWhileOffline();
clearOtherTabsOnNewPlayer();
// If htmx has failed to load, the script ends here, and the page stays the one without scripts.
offerSharing();

export const tables = [...document.querySelectorAll(".table")].map((root) => new Table(root));
tables.forEach(watchPointer);
tables.forEach(guardClicksOn);
listenToKeys(tables);
makeDialogsModal(tables[0]);
applySettingsAtOnce();
prepareForOffline(tables);
offerInstalling();
sendKeptMoves(tables);
keepLive(tables);
document.documentElement.classList.add("scripted");
document.documentElement.classList.toggle("home-screen", navigator.standalone === true);

// An installed app shows on its icon what the Friends badge does.
function markIcon() {
  const badge = document.getElementById("friends-badge");
  if (badge) navigator.setAppBadge?.(Number(badge.dataset.count)).catch(() => {});
}
document.addEventListener("htmx:oobAfterSwap", markIcon);
markIcon();

// The browser may bring a page back from its own cache, with a board that is out of date.
addEventListener("pageshow", (event) => {
  if (event.persisted) tables.forEach((table) => table.refresh());
});
