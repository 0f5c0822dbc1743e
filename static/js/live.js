// Tells parts of the page when to ask the server again.
//
// An element with `data-live="KIND"` gets the event `live:KIND` from the body whenever something of
// that kind may have changed. One stream of server-sent events brings the news. Without a stream,
// and now and then beside it, the events come by the clock.

// Seconds between two events by the clock. Asking is also what keeps a search wanted, and a
// player counted as at the board, or as present at a tournament.
const SECONDS = {
  game: { streaming: 60, polling: 4, hidden: 20 },
  company: { streaming: 30, polling: 4, hidden: Infinity },
  seat: { streaming: 25, polling: 2, hidden: 10 },
  friends: { streaming: 300, polling: 60, hidden: Infinity },
  searches: { streaming: 5, polling: 1, hidden: Infinity },
};
const TICK_MS = 250;
const KEPT_OPEN_MS = 30_000;
const REOPEN_MS = { first: 3000, longest: 60_000 };

const watcherOf = (kind) => document.querySelector(`[data-live=${kind}]`);

class Stream {
  #source = null;
  #closedAt = -Infinity;
  #pause = 0;

  constructor(onOpen, onNews) {
    this.onOpen = onOpen;
    this.onNews = onNews;
  }

  get isOpen() {
    return this.#source?.readyState === EventSource.OPEN;
  }

  open(game) {
    if (this.#source || Date.now() < this.#closedAt + this.#pause) return;
    this.#source = new EventSource(`${document.body.dataset.events}?${new URLSearchParams({ game })}`);
    this.#source.addEventListener("open", () => {
      this.#pause = 0;
      this.onOpen();
    });
    this.#source.addEventListener("message", ({ data }) => this.onNews(...data.split(" ")));
    // The browser reconnects by itself after a break, but not after a refusal or a proxy's error.
    this.#source.addEventListener("error", () => {
      if (this.#source.readyState !== EventSource.CLOSED) return;
      this.close();
      this.#closedAt = Date.now();
      this.#pause = Math.min(Math.max(2 * this.#pause, REOPEN_MS.first), REOPEN_MS.longest);
    });
  }

  close() {
    this.#source?.close();
    this.#source = null;
  }
}

export function keepLive(tables) {
  const kinds = Object.keys(SECONDS);
  const askedAt = Object.fromEntries(kinds.map((kind) => [kind, Date.now()]));
  const due = new Set();
  let newestVersion = 0;
  let neededAt = -Infinity;
  let requests = 0;

  const followedGame = () => (watcherOf("game") ? tables[0].state.game : "");
  const stream = new Stream(askAll, (kind, about) => {
    if (kind === "game") newestVersion = Math.max(newestVersion, Number(about));
    else if (concernsThisPage(kind, about)) due.add(kind);
    tick();
  });

  /** The badge leaves out the game that is in view, and a friend's company is of that game alone. */
  function concernsThisPage(kind, game) {
    if (kind === "friends") return game !== followedGame();
    return kind !== "company" || game === tables[0]?.state.game;
  }

  /** Anything may have happened while no stream was open. */
  function askAll() {
    kinds.forEach((kind) => due.add(kind));
    tick();
  }

  function tick() {
    if (kinds.some(watcherOf)) neededAt = Date.now();
    // A browser opens only six connections to a site, so a hidden tab must not keep one.
    if (document.hidden || Date.now() - neededAt > KEPT_OPEN_MS) stream.close();
    else stream.open(followedGame());

    // An answer that is on its way, or not shown yet, may be older than the news.
    if (requests > 0 || tables.some((table) => table.isBusy)) return;
    // A page hears of its own moves too, and has no need to ask about those.
    if (followedGame() && newestVersion > Number(tables[0].state.version)) due.add("game");
    newestVersion = 0;

    const state = document.hidden ? "hidden" : stream.isOpen ? "streaming" : "polling";
    for (const kind of kinds) {
      const isTime = Date.now() - askedAt[kind] >= 1000 * SECONDS[kind][state];
      const mustRest = document.hidden && SECONDS[kind].hidden === Infinity;
      if (watcherOf(kind) && (mustRest || !(due.has(kind) || isTime))) continue;
      askedAt[kind] = Date.now();
      if (watcherOf(kind)) htmx.trigger(document.body, `live:${kind}`);
    }
    due.clear();
  }

  document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
    requests += 1;
    xhr.addEventListener("loadend", () => {
      requests -= 1;
      setTimeout(tick); // News may have been waiting for this answer.
    });
  });
  document.addEventListener("table:idle", () => setTimeout(tick));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return tick();
    htmx.trigger(document.body, "tab-shown");
    askAll();
  });
  addEventListener("online", askAll);
  addEventListener("pagehide", () => stream.close());
  setInterval(tick, TICK_MS);
  tick();
}
