// Keeps a page ready for the loss of its connection. The scripts that then play are loaded only then.

import { Retry } from "../retry.js";
import { read, remove, write } from "../storage.js";
import { keptMove } from "../unsent.js";
import { PATIENCE_MS, currentGame, hasUnsent, isUnsent, mirror, noteOwners, sendGames } from "./kept_games.js";

const { owners, keptBoard, worker } = document.body.dataset;

/** Return the kept board's page, if it is of this page's edition and language. */
async function findKit() {
  if (document.getElementById("kit")) return document;
  const kept = await window.caches?.match(keptBoard, { ignoreVary: true }).catch(() => null);
  return kept && new DOMParser().parseFromString(await kept.text(), "text/html");
}

/** Move the board at `/` to this browser, if that can be done. `pressed` is what went unanswered. */
async function playHere(table, pressed) {
  const kit = await findKit();
  if (!kit) {
    // A board of another edition may be kept. It must not meet this page's scripts, but can replace it.
    const other = await window.caches?.match(keptBoard, { ignoreVary: true, ignoreSearch: true }).catch(() => null);
    if (other && pressed?.pit) location.reload();
    return false;
  }
  const local = await import("./local_transport.js").catch(() => null);
  local?.takeOver(table, kit, pressed);
  return Boolean(local);
}

function standBy(table) {
  table.findStandIn = (pressed) => playHere(table, pressed);
  table.root.addEventListener("table:board", ({ detail: { dataset } }) => {
    if (dataset.game && !isUnsent(currentGame())) mirror(JSON.parse(dataset.game));
  });
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    const isPlay = detail.target === table.root || detail.target.id === "choices";
    if (isPlay && navigator.serviceWorker?.controller) detail.timeout = PATIENCE_MS;
  });
  document.getElementById("open-sheet").addEventListener("htmx:afterRequest", async ({ target, detail }) => {
    if (!detail.successful && (await table.findStandIn({}))) target.requestSubmit();
  });
  // If Start gets no answer, the service worker leads to the kept board, which takes these up.
  document.getElementById("sheet").addEventListener("submit", (event) => {
    if (table.isLocal || event.target.method === "dialog") return;
    const { csrfmiddlewaretoken, form_key, ...chosen } = Object.fromEntries(new FormData(event.target));
    write("chosen", chosen);
    if (!navigator.onLine && navigator.serviceWorker?.controller) {
      event.preventDefault();
      location.reload();
    }
  });
}

/** The server's board is behind what was played here, so it is not shown until it has caught up. */
async function catchUp(table) {
  table.root.classList.add("is-behind");
  const isSent = await sendGames().then(() => true, () => false);
  if (isSent) await table.refresh();
  else if (!(await table.findStandIn({}))) sendUntilDone(() => table.catchUp());
  table.animation.whenIdle(() => table.root.classList.remove("is-behind"));
}

function sendUntilDone(onSent) {
  const retry = new Retry(() => sendGames().then(onSent, () => retry.soon()));
  retry.action();
}

export function prepareForOffline([table]) {
  if (owners) noteOwners(owners.split(" "));
  // A kept page that is open has been served by the worker, which looks for its own updates.
  const register = () => navigator.serviceWorker?.register(worker, { updateViaCache: "all" }).catch(() => {});
  if (owners) addEventListener("load", register);

  const isKeptBoard = Boolean(document.getElementById("kit"));
  const served = table?.view.dataset.game;
  if (served || isKeptBoard) standBy(table);
  const chosen = read("chosen");
  remove("chosen");
  if (isKeptBoard) return table.findStandIn({ ...keptMove(table.view.dataset.address), chosen });
  if (served && isUnsent(currentGame())) return catchUp(table);
  if (served) mirror(JSON.parse(served));
  if (hasUnsent()) sendUntilDone(() => document.querySelector("[data-lists-games]") && location.reload());
}
