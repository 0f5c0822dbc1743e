// Keeps one page, with its files, to show while the site cannot be reached. It stores no board.
// It also shows the notifications that the site pushes.

const CACHE = "offline";
const PAGE = "{% url 'offline' %}";
const FILES = [
  "{% static 'css/base.css' %}",
  "{% static 'css/dark.css' %}",
  "{% static 'css/parts.css' %}",
  "{% static 'img/logo.svg' %}",
  "{% static 'js/offline.js' %}",
];

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, ...FILES]);
  for (const request of await cache.keys()) {
    if (![PAGE, ...FILES].includes(new URL(request.url).pathname)) await cache.delete(request);
  }
  await skipWaiting();
}

/** Whether a proxy has answered that it cannot reach the site. The site marks its own 503. */
function isFromProxy(response) {
  return [502, 503, 504].includes(response.status) && !response.headers.has("Mancala-Page");
}

async function fetchOr(kept, request) {
  const response = await fetch(request).catch(() => null);
  if (response && !isFromProxy(response)) return response;
  return (await caches.match(kept, { ignoreVary: true })) ?? response ?? Response.error();
}

addEventListener("install", (event) => {
  // Where the browser can, a move goes straight out, without waiting for this worker to wake.
  event.addRoutes?.({ condition: { requestMethod: "POST" }, source: "network" });
  event.waitUntil(keep());
});
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const kept = mode === "navigate" ? PAGE : FILES.find((file) => file === new URL(url).pathname);
  if (method !== "GET" || !kept) return;
  event.respondWith(fetchOr(kept, event.request));
});

const openPages = () => clients.matchAll({ type: "window", includeUncontrolled: true });
const isAt = (page, address) => new URL(page.url).pathname === address;

/** One with the same address takes the place of the last, so a game has at most one unread. */
async function notify({ title, body, address, language, waiting }) {
  navigator.setAppBadge?.(waiting).catch(() => {});
  if ((await openPages()).some((page) => page.focused && isAt(page, address))) return;
  const icon = "{% static 'img/icon-192.png' %}";
  await registration.showNotification(title, { body, icon, lang: language, tag: address });
}

async function open(address) {
  const page = (await openPages()).find((each) => isAt(each, address));
  await (page ? page.focus() : clients.openWindow(address));
}

addEventListener("push", (event) => event.waitUntil(notify(event.data.json())));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
