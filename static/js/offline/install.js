// Offers to install the site: once, on the card at the end of a game, and not on a first visit.

import { read, write } from "../storage.js";

const BETWEEN_VISITS_MS = 30 * 60_000;

function countVisit() {
  const { visits = 0, seenAt = 0, wasOffered } = read("visits") ?? {};
  const isNew = Date.now() - seenAt > BETWEEN_VISITS_MS;
  write("visits", { visits: isNew ? visits + 1 : visits, seenAt: Date.now(), wasOffered });
}

export function offerInstalling() {
  let prompt = null;
  countVisit();
  addEventListener("pagehide", () => write("visits", { ...read("visits"), seenAt: Date.now() }));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    prompt = event;
  });

  document.body.addEventListener("game-over", () => {
    const { visits, wasOffered } = read("visits") ?? {};
    // Only Safari on an iPhone or iPad has `standalone` as false, and it cannot be asked to install.
    const way = prompt ? "button" : navigator.standalone === false && "steps";
    const offer = document.querySelector(`[data-install=${way}]`);
    if (!offer || wasOffered || !(visits > 1) || document.querySelector(".over-board > .code-offer:not([hidden])")) return;
    write("visits", { ...read("visits"), wasOffered: true });
    offer.hidden = false;
    offer.querySelector("button")?.addEventListener("click", () => {
      offer.hidden = true;
      prompt.prompt();
    });
  });
}
