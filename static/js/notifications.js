// Turning notifications on, wherever a page offers it. Nothing asks the browser before a tap.

import { warn } from "./speech.js";

/** Name the `data-if` that fits this browser. */
function standing() {
  if (!isSecureContext) return "insecure";
  // Only Safari on an iPhone or iPad has `standalone` as false, and then it has no push.
  if (!window.PushManager || !window.Notification) return navigator.standalone === false ? "needs-home-screen" : "unsupported";
  return Notification.permission === "denied" ? "denied" : "possible";
}

function reveal() {
  for (const part of document.querySelectorAll("[data-if]")) part.hidden = !part.dataset.if.split(" ").includes(standing());
}

async function subscribe(applicationServerKey) {
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be dead, or another person's.
  await (await pushManager.getSubscription())?.unsubscribe();
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}

async function turnOn(offer, form) {
  const { key, turnOnAt, done, failed } = offer.dataset;
  if ((await Notification.requestPermission()) !== "granted") return reveal();
  try {
    const { endpoint, keys } = await subscribe(key);
    const body = new URLSearchParams({ endpoint, ...keys, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
    const answer = await fetch(turnOnAt, { method: "post", body });
    if (!answer.ok) return warn(answer.status === 422 ? await answer.text() : failed);
  } catch {
    return warn(failed);
  }
  const isHandled = !form.dispatchEvent(new CustomEvent("notifications:on", { cancelable: true, detail: done }));
  if (!isHandled) location.reload();
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest(".turn-on button:not([aria-busy])");
  if (!button) return;
  button.setAttribute("aria-busy", "true");
  await turnOn(button.parentElement, button.form);
  button.removeAttribute("aria-busy");
});
htmx.onLoad(reveal);
reveal();
