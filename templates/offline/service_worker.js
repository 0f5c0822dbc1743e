// Keeps a few pages, with their files, for while the site cannot be reached. They are the same for
// everyone, and hold no game. It also shows the notifications that the site pushes.

const { cache: CACHE, pages: PAGES, notice: NOTICE, files: FILES, are_files_fixed: ARE_FILES_FIXED } = {{ kept|safe }};
const LANGUAGE = /^\/({% for code, name in languages %}{{ code }}{% if not forloop.last %}|{% endif %}{% endfor %})\//;
const SLOW_MS = 1500;
const PATIENCE_MS = 2500;

/** A cache is filled whole or not at all, and by one edition, so old and new files never mix. */
async function keep() {
  await (await caches.open(CACHE)).addAll([...new Set(Object.values(PAGES)), ...FILES]);
  await skipWaiting();
}

async function dropOtherCaches() {
  for (const name of await caches.keys()) {
    if (name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** Whether a proxy has answered that it cannot reach the site. The site marks its own 503. */
function isFromProxy(response) {
  return [502, 503, 504].includes(response.status) && !response.headers.has("Mancala-Page");
}

function isSiteThere() {
  const answer = fetch("{% url 'healthz' %}", { signal: AbortSignal.timeout(PATIENCE_MS) });
  return answer.then(() => true, () => false);
}

/** Return the answer, or null if none comes. A slow page is waited for as long as the site is there. */
async function fetchPatiently(request) {
  const answer = fetch(request).catch(() => null);
  for (;;) {
    const first = await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, SLOW_MS, "slow"))]);
    if (first !== "slow") return first;
    if (!(await Promise.race([isSiteThere(), answer.then(() => true)]))) return null;
  }
}

async function fetchOr(standIn, request) {
  const response = await fetchPatiently(request);
  if (response && !isFromProxy(response)) return response;
  return (await standIn()) ?? response ?? Response.error();
}

async function fetchFile(request) {
  return (ARE_FILES_FIXED && (await kept(request.url))) || fetchOr(() => kept(request.url), request);
}

addEventListener("install", (event) => {
  // Where the browser can, a move goes straight out, without waiting for this worker to wake.
  event.addRoutes?.({ condition: { requestMethod: "POST", requestMode: "cors" }, source: "network" });
  event.waitUntil(keep());
});
addEventListener("activate", (event) => event.waitUntil(dropOtherCaches()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const isPage = request.mode === "navigate";
  if (request.method === "GET" && isPage) {
    event.respondWith(fetchOr(() => kept(PAGES[pathname.replace(LANGUAGE, "/")] ?? NOTICE), request));
  } else if (request.method === "GET" && FILES.includes(pathname)) {
    event.respondWith(fetchFile(request));
  } else if (isPage && pathname === "{% url 'games:new_game' %}") {
    event.respondWith(fetchOr(() => Response.redirect("{% url 'games:play' %}", 303), request));
  }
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
