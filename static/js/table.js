// One board on the page. htmx fetches each new board; this holds it back until the sowings that
// lead to it have been shown, and asks for the computer's reply in the meantime.

import { Retry } from "./retry.js";
import { holeAt, Sower } from "./sowing.js";
import { announce, warn, words } from "./speech.js";
import { forgetMove, keepMove } from "./unsent.js";
import { PATIENCE_MS, showWait } from "./waits.js";

const BRIEF_WAIT_SECONDS = 10;
const BETWEEN_ADDRESSES_MS = 150;
const THINKING_MS = 700;
const FOCUS_GOES_TO = [".over-board[tabindex]", "[data-play]", "button.hole", ".controls .button"];

export class Table {
  #queue = Promise.resolve();
  #refreshes = Promise.resolve();
  #jobs = 0;
  /** The viewer's own sowing, shown before the server has confirmed it. */
  #ahead = null;
  /** A request of the player's whose answer has not come. It is sent again until one does. */
  #unanswered = null;
  /** The address of a sowing that is kept for the next page, should this one be closed. */
  #keptFor = null;
  #retry = new Retry(() => this.#tryAgain());
  #replyAskedFor = "";
  #replyTimer = 0;
  #addressChangedAt = -Infinity;
  #addressTimer = 0;
  #skipped = false;
  #endPitsWait = () => {};
  #endComputersWait = () => {};

  constructor(root) {
    this.root = root;
    this.sower = new Sower(root);
    // Requests that the page makes by itself come from these, which no swap removes.
    this.replier = this.#courier("this:replace");
    this.refresher = this.#courier(`#${root.id}:abort`);

    document.addEventListener("htmx:beforeRequest", ({ detail }) => {
      if (detail.target === root) this.#sending(detail);
    });
    root.addEventListener("htmx:beforeSwap", (event) => {
      if (event.detail.target !== root) return;
      event.preventDefault();
      this.#received(event.detail);
    });
    root.addEventListener("click", (event) => this.#clicked(event), true);
    document.body.addEventListener("table:refresh", () => this.#refreshWhenIdle());
    document.addEventListener("htmx:beforeOnLoad", ({ detail: { target, xhr } }) => {
      if (target === root && xhr.getResponseHeader("HX-Redirect")) delete this.view.dataset.poll;
    });
    addEventListener("beforeunload", (event) => {
      if (this.#unanswered?.verb === "post" && !this.#keptFor) event.preventDefault();
    });
    this.#askForReply(this.view);
    this.#rest();
  }

  get view() {
    return this.root.firstElementChild;
  }

  get isBusy() {
    return this.#jobs > 0;
  }

  /** Whether the pits can be trusted: nothing is moving, and no answer is missing. */
  get isSettled() {
    return !(this.isBusy || this.#ahead || this.#unanswered);
  }

  /** Which game this board shows, and how far. A board that is no stored game has no state. */
  get state() {
    const fields = this.view.querySelectorAll("[name=version]").length ? ["game", "version", "seen"] : [];
    return Object.fromEntries(fields.map((name) => [name, this.view.querySelector(`[name=${name}]`).value]));
  }

  refresh(address = this.view.dataset.address) {
    // The true board would take back the move that is still to be sent.
    if (this.#unanswered) return;
    return this.#ask("get", address, this.refresher, this.state);
  }

  /** Show what has happened to a stored game behind this board's back. */
  catchUp() {
    if ("version" in this.state) this.#refreshWhenIdle();
  }

  /** Press a button of the newest board, skipping any animation on the way to it. */
  async press(id) {
    if (this.isBusy) this.sower.hurry();
    const endWait = showWait(() => document.getElementById(id));
    await this.#whenIdle(() => {
      endWait();
      document.getElementById(id)?.click();
    });
  }

  /** Finish what is being shown, and the computer's reply to it. */
  skip() {
    if (!this.isBusy) return;
    this.#skipped = true;
    this.sower.hurry();
  }

  get #news() {
    return this.root.querySelector(".news")?.textContent;
  }

  async #whenIdle(action) {
    while (this.isBusy) await this.#queue;
    return action();
  }

  #refreshWhenIdle() {
    // One after another, as htmx would drop the newer of two.
    this.#refreshes = this.#refreshes.then(() => this.#whenIdle(() => this.refresh()));
  }

  #courier(sync) {
    const courier = Object.assign(document.createElement("span"), { hidden: true });
    courier.setAttribute("hx-sync", sync);
    this.root.after(courier);
    return courier;
  }

  #ask(verb, address, source, values) {
    // A failure is dealt with where the request is watched.
    return htmx.ajax(verb, address, { source, target: this.root, values }).catch(() => {});
  }

  #enqueue(job) {
    this.#jobs += 1;
    this.#endComputersWait();
    this.root.classList.add("is-busy");
    this.#queue = this.#queue.then(job).catch(reportError).then(() => {
      if ((this.#jobs -= 1)) return;
      this.root.classList.remove("is-busy");
      const detail = { skipped: this.#skipped };
      this.#rest();
      this.root.dispatchEvent(new CustomEvent("table:idle", { bubbles: true, detail }));
    });
  }

  #prompt(line) {
    this.root.querySelectorAll(".prompt").forEach((prompt) => (prompt.textContent = line));
  }

  #rest() {
    if ("awaitsComputer" in this.view.dataset) this.#endComputersWait = showWait(() => this.root.querySelector(".far .plate"));
    else this.#skipped = false;
    if (!this.#skipped) this.sower.relax();
  }

  #clicked(event) {
    const control = event.target.closest("a, button");
    if (!control) return;
    const isPit = control.matches(".hole");
    if (isPit || (this.#unanswered && control.matches("button"))) {
      if (this.isSettled) return;
    } else if (this.isBusy && control.id) {
      this.press(control.id);
    } else if (control.getAttribute("aria-disabled") !== "true") {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  #sending({ xhr, requestConfig }) {
    const { elt, triggeringEvent } = requestConfig;
    xhr.addEventListener("error", () => this.#failed(words.offline, requestConfig));
    xhr.addEventListener("timeout", () => this.#failed(words.offline, requestConfig));
    if (elt === this.replier || elt === this.refresher) return;

    // The player has acted, so a reply that is still on its way is to an older board.
    clearTimeout(this.#replyTimer);
    htmx.trigger(this.replier, "htmx:abort");
    this.#unanswered = null;
    this.#skipped = false;
    this.root.querySelector(".flag.is-news")?.remove();
    warn("");
    const play = triggeringEvent?.submitter?.dataset.play;
    if (play) {
      const sowing = (this.#ahead = JSON.parse(play));
      const { verb, path, parameters } = requestConfig;
      if (verb === "post" && "version" in this.state && keepMove(path, { ...parameters })) this.#keptFor = path;
      this.root.dispatchEvent(new CustomEvent("table:sowing"));
      let pit;
      this.#endPitsWait = showWait(() => pit);
      this.#enqueue(async () => {
        await this.sower.show(sowing, { own: true, pressed: true });
        pit = holeAt(this.root, sowing.from);
        setTimeout(() => this.#ahead === sowing && this.#prompt(words.sending), PATIENCE_MS);
      });
    }
    const answered = new Promise((resolve) => xhr.addEventListener("loadend", resolve));
    this.#enqueue(() => answered);
  }

  #received({ xhr, requestConfig }) {
    const html = xhr.getResponseHeader("Content-Type")?.startsWith("text/html") ? xhr.responseText : "";
    const view = new DOMParser().parseFromString(html, "text/html").querySelector("body > [data-address]");
    // A look at the board that was already on its way says nothing of the move to be sent again.
    if (this.#unanswered && requestConfig.elt === this.refresher) return;
    this.#unanswered = null;
    if (this.#keptFor && requestConfig.parameters.pit && xhr.status <= 500) {
      forgetMove(this.#keptFor);
      this.#keptFor = null;
    }
    if (!view && xhr.status !== 204) return this.#refused(xhr, requestConfig);
    // "Nothing new" would leave a sowing on show that never arrived. The next retry undoes it.
    if (!view && this.#ahead) return;

    if (this.#retry.isOn) warn("");
    this.#retry.stop();
    if (!view) return;

    let plays = JSON.parse(view.dataset.plays || "[]");
    if (this.#ahead) plays = plays[0]?.from === this.#ahead.from ? plays.slice(1) : [];
    this.#ahead = null;
    this.#endPitsWait();
    this.#askForReply(view);
    for (const play of plays) this.#enqueue(() => this.sower.show(play, play));
    if ("startsOver" in view.dataset) this.#enqueue(() => this.sower.linger());
    this.#enqueue(() => this.#swap(html, requestConfig.elt === this.refresher && !plays.length));
  }

  #refused(xhr, request) {
    const { verb, path, elt, parameters } = request;
    const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const trouble = plain ? xhr.responseText : words.notAnswering;
    const wait = Number(xhr.getResponseHeader("Retry-After"));
    // A fault in our own code would only happen again, so that request is not repeated.
    if (xhr.status === 500) return this.#failed(trouble, null);
    if (xhr.status > 500) return this.#failed(trouble, request);
    // The game is gone, and the page at its address says why.
    if (xhr.status === 404 && this.view.dataset.poll) return location.reload();
    warn(trouble);
    if (xhr.status === 429 && wait <= BRIEF_WAIT_SECONDS) {
      const view = this.view;
      const again = () => {
        if (elt === this.replier || view === this.view) this.#ask(verb, path, this.replier, { ...parameters });
      };
      this.#retry.after(wait, again);
    } else if (this.#ahead && elt !== this.refresher) {
      this.#whenIdle(() => this.refresh());
    }
  }

  /** We cannot know whether the request arrived. Its version makes it safe to send again. */
  #failed(trouble, request) {
    // The page asks for a look at the board, and for the computer's reply, by itself.
    const isPlayers = request && request.elt !== this.refresher && request.parameters.action !== "reply";
    // A sowing shows that it waits. Anything else, such as resigning, has to be told.
    warn(isPlayers && !this.#ahead && trouble === words.offline ? words.formWaits : trouble);
    if (isPlayers) this.#unanswered = { verb: request.verb, path: request.path, values: { ...request.parameters } };
    this.#retry.soon();
  }

  async #tryAgain() {
    if (this.#unanswered) {
      const { verb, path, values } = this.#unanswered;
      return this.#ask(verb, path, this.replier, values);
    }
    await this.#whenIdle(() => this.refresh());
    // htmx drops a refresh while a poll is out, and then nothing else would ask again.
    if (this.#ahead && this.#retry.isOn) this.#retry.soon();
  }

  #askForReply(view) {
    if (!("awaitsComputer" in view.dataset)) return;
    const form = view.querySelector("form");
    const values = { ...Object.fromEntries(new FormData(form)), action: "reply" };
    // Perfect may still be thinking, and then the same board has come back.
    const asked = `${values.game} ${values.version}`;
    const delay = asked === this.#replyAskedFor ? THINKING_MS : 0;
    this.#replyAskedFor = asked;
    // With no timer, htmx would hold a request back until the one that is being handled has ended.
    this.#replyTimer = setTimeout(() => this.#ask("post", form.getAttribute("action"), this.replier, values), delay);
  }

  /** Safari throws after 100 changes of address in 10 s, which a held key or a slider can reach. */
  #remember(address) {
    const change = () => {
      this.#addressChangedAt = performance.now();
      history.replaceState(null, "", address);
    };
    const wait = this.#addressChangedAt + BETWEEN_ADDRESSES_MS - performance.now();
    clearTimeout(this.#addressTimer);
    if (wait > 0) this.#addressTimer = setTimeout(change, wait);
    else change();
  }

  #swap(html, quietly) {
    const before = this.view.dataset;
    const oldNews = this.#news;
    const hadFocus = this.root.contains(document.activeElement);
    this.sower.keepFlag(() => htmx.swap(this.root, html, { swapStyle: "innerHTML", settleDelay: 0 }));
    const { address, title, isOver, remembered } = this.view.dataset;

    if (title) document.title = title;
    if (remembered !== undefined) this.#remember(address);
    if (isOver !== undefined && before.isOver === undefined) {
      htmx.trigger(document.body, "game-over");
      if (hadFocus) this.root.querySelector(".over-board")?.focus({ preventScroll: true });
    }
    if (hadFocus && !this.root.contains(document.activeElement)) {
      FOCUS_GOES_TO.map((kind) => this.root.querySelector(kind)).find(Boolean)?.focus({ preventScroll: true });
    }
    if (!quietly || before.turn !== this.view.dataset.turn) {
      const lines = this.root.querySelectorAll(".status:not(.opposite) :is(.prompt, .notice, .spoken), .score");
      announce([...lines].map((line) => line.textContent.trim().replace(/\s+/g, " ")).join("\n").replace(/([^.!?…])\n/g, "$1. "));
    }
    if (this.#news !== oldNews) announce(this.#news);
  }
}
