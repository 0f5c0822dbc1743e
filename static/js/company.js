// Beside a friend's board: says when this page is in view, and keeps the friend's side of that fresh.

import "./notifications.js";
import { tables } from "./site.js";
import { announce, warn, words } from "./speech.js";

const TOLD_FOR_MS = 6000;
const [table] = tables;
const form = document.getElementById("company");
const shown = document.getElementById("company-now");
const dialog = document.getElementById("react");
const address = form.getAttribute("action");
let lastAnswer = "";
let hasSown = false;
let hasAnsweredOffer = false;

const askAgain = () => document.hidden || htmx.trigger(document.body, "live:company");
const linesTold = () => [...shown.querySelectorAll(".told:not(.own)")].map((line) => line.textContent.trim());

function mention(line) {
  warn(line);
  setTimeout(() => warn(""), TOLD_FOR_MS);
}

function showMuting(pressed) {
  for (const button of dialog.querySelectorAll(".muting")) button.hidden = button === pressed;
  if (pressed.dataset.done) mention(pressed.dataset.done);
}

function closeOffer() {
  hasAnsweredOffer = true;
  shown.querySelector(".offer-once")?.remove();
}

function lookAway() {
  const body = new URLSearchParams(new FormData(form));
  body.set("action", "away");
  navigator.sendBeacon(address, body);
}

/** What this page shows needs no notification any more. */
async function closeNotifications() {
  const worker = await navigator.serviceWorker?.getRegistration();
  const about = await worker?.getNotifications?.({ tag: table.view.dataset.address });
  about?.forEach((notification) => notification.close());
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.target === shown && hasSown && !hasAnsweredOffer) detail.parameters.has_sown = "1";
});
shown.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // The same again would only cost a finger its tap.
  if (detail.serverResponse === lastAnswer) detail.shouldSwap = false;
  if (!detail.shouldSwap) return;
  lastAnswer = detail.serverResponse;
  const before = linesTold();
  setTimeout(() => linesTold().filter((line) => !before.includes(line)).forEach(announce));
});

for (const buttons of [form, dialog]) {
  buttons.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig, successful } }) => {
    const button = requestConfig.triggeringEvent.submitter;
    if (!button) return;
    if (!successful) warn(xhr.status === 429 ? xhr.responseText : words.notSent);
    else if (button.matches(".muting")) showMuting(button);
  });
}
dialog.addEventListener("htmx:beforeSend", () => dialog.close());

form.addEventListener("click", ({ target }) => target.closest("[data-dismisses]") && closeOffer());
form.addEventListener("notifications:on", (event) => {
  event.preventDefault();
  closeOffer();
  mention(event.detail);
});

table.root.addEventListener("table:sowing", () => (hasSown = true));
table.root.addEventListener("table:idle", () => {
  const { version, followsBoard } = shown.firstElementChild.dataset;
  if (followsBoard !== undefined && Number(version) < Number(table.state.version)) askAgain();
});
document.body.addEventListener("game-over", askAgain);

document.addEventListener("visibilitychange", () => (document.hidden ? lookAway() : closeNotifications()));
addEventListener("pagehide", lookAway);
if (document.hidden) lookAway();
else closeNotifications();

// A banner would push the board out of view.
const message = document.getElementById("messages").textContent.trim();
if (message) mention(message);
