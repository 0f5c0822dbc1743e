// How a table gets its boards from the server: htmx sends the requests, and this sees that each is
// answered in the end. It also asks for the computer's reply.
//
// A table needs only `look` and `isRetrying` of a transport, which calls its `onSent` and `onBoard`.

import { Retry } from "./retry.js";
import { warn, words } from "./speech.js";
import { forgetMove, keepMove } from "./unsent.js";

const BRIEF_WAIT_SECONDS = 10;

const hasType = (xhr, type) => xhr.getResponseHeader("Content-Type")?.startsWith(type);

export const parseBoard = (markup) => new DOMParser().parseFromString(markup, "text/html").querySelector("body > [data-address]");
const boardIn = (xhr) => (hasType(xhr, "text/html") ? parseBoard(xhr.responseText) : null);

export class ServerTransport {
  /** A request of the player's that has failed. It is sent again until an answer comes. */
  #unanswered = null;
  /** The address of a sowing that is kept for the next page, should this one be closed. */
  #keptFor = null;
  #retry = new Retry(() => this.#tryAgain());
  #replyTimer = 0;

  constructor(table) {
    const { root } = table;
    this.table = table;
    // htmx needs an element to send from. No swap removes these two.
    this.replier = this.#addSender("this:replace");
    this.looker = this.#addSender(`#${root.id}:abort`);

    document.addEventListener("htmx:beforeRequest", ({ detail }) => {
      if (detail.target === root) this.#sending(detail);
    });
    root.addEventListener("htmx:beforeSwap", (event) => {
      if (event.detail.target !== root) return;
      event.preventDefault(); // The table swaps, once it has shown the sowings.
      this.#received(event.detail);
    });
    document.addEventListener("htmx:beforeOnLoad", ({ detail: { target, xhr } }) => {
      if (target === root && xhr.getResponseHeader("HX-Redirect")) delete table.view.dataset.poll;
    });
    addEventListener("beforeunload", (event) => {
      if (this.#unanswered?.verb === "post" && !this.#keptFor) event.preventDefault();
    });
    document.body.addEventListener("live:searches", () => {
      if (!this.#unanswered) this.#askForReply(table.view);
    });
    for (const news of ["live:game", "live:seat"]) {
      document.body.addEventListener(news, () => table.view.dataset.poll && this.look(table.view.dataset.poll));
    }
    this.#askForReply(table.view);
  }

  get isRetrying() {
    return this.#unanswered !== null;
  }

  /** Fetch the board as it stands, unless that would take back a move that is still to be sent. */
  look(address) {
    if (!this.#unanswered) return this.#ask("get", address, this.looker, this.table.state);
  }

  /** Leave all that is unanswered to the transport that takes over. */
  standDown() {
    clearTimeout(this.#replyTimer);
    for (const sender of [this.replier, this.looker, this.table.root]) htmx.trigger(sender, "htmx:abort");
    this.#retry.stop();
    this.#unanswered = null;
    this.#keptFor = null;
  }

  /** Take the table back, with a board that has just come from the server. */
  resume(view) {
    this.#askForReply(view);
    this.table.onBoard(view, { isUnasked: true });
  }

  #addSender(sync) {
    const sender = Object.assign(document.createElement("span"), { hidden: true });
    sender.setAttribute("hx-sync", sync);
    this.table.root.after(sender);
    return sender;
  }

  #ask(verb, address, source, values) {
    // A failure is dealt with by the listeners in `#sending`.
    return htmx.ajax(verb, address, { source, target: this.table.root, values }).catch(() => {});
  }

  #sending({ xhr, requestConfig: request }) {
    xhr.addEventListener("error", () => this.#wentUnanswered(words.offline, request));
    xhr.addEventListener("timeout", () => this.#wentUnanswered(words.offline, request));
    if (request.elt === this.replier || request.elt === this.looker) return;

    // The player has acted, so a reply that is still on its way is to an older board.
    clearTimeout(this.#replyTimer);
    htmx.trigger(this.replier, "htmx:abort");
    this.#unanswered = null;
    warn("");

    const control = request.triggeringEvent?.submitter;
    const isStoredSowing = control?.dataset.play && request.verb === "post" && "version" in this.table.state;
    if (isStoredSowing && keepMove(request.path, { ...request.parameters })) this.#keptFor = request.path;
    this.table.onSent(control, new Promise((resolve) => xhr.addEventListener("loadend", resolve)));
  }

  #received({ xhr, requestConfig: request }) {
    const isLook = request.elt === this.looker;
    // A look that was already on its way says nothing of the move to be sent again.
    if (isLook && this.#unanswered) return;
    this.#unanswered = null;
    if (this.#keptFor && request.parameters.pit && xhr.status <= 500) {
      forgetMove(this.#keptFor);
      this.#keptFor = null;
    }

    const view = boardIn(xhr);
    if (!view && xhr.status !== 204) return this.#refused(xhr, request);
    // "Nothing new" would leave a sowing on show that never arrived. The next retry undoes it.
    if (!view && this.table.unconfirmed) return;

    if (this.#retry.isOn) warn("");
    this.#retry.stop();
    if (!view) return;
    const isThinking = view.dataset.live === "searches";
    if (!isThinking) this.#askForReply(view);
    this.table.onBoard(view, { isUnasked: isLook || (isThinking && request.elt === this.replier) });
  }

  #refused(xhr, request) {
    const trouble = hasType(xhr, "text/plain") ? xhr.responseText : words.notAnswering;
    // A fault in our own code would only happen again, so that request is not repeated.
    if (xhr.status === 500) return this.#failed(trouble, null);
    if (xhr.status > 500) return this.#wentUnanswered(trouble, request);
    // The game is gone, and the page at its address says why.
    if (xhr.status === 404 && this.table.view.dataset.poll) return location.reload();

    warn(trouble);
    const wait = Number(xhr.getResponseHeader("Retry-After"));
    if (xhr.status === 429 && wait <= BRIEF_WAIT_SECONDS) {
      this.#repeatAfter(wait, request);
    } else if (this.table.unconfirmed && request.elt !== this.looker) {
      this.table.refreshWhenIdle();
    }
  }

  #repeatAfter(seconds, { verb, path, elt, parameters }) {
    const view = this.table.view;
    this.#retry.after(seconds, () => {
      const stillApplies = elt === this.replier || view === this.table.view;
      if (stillApplies) this.#ask(verb, path, this.replier, { ...parameters });
    });
  }

  #wentUnanswered(trouble, request) {
    const { animation, findStandIn } = this.table;
    if (!findStandIn) return this.#failed(trouble, request);
    const settled = findStandIn({ ...request.parameters }).then((isFound) => isFound || this.#failed(trouble, request));
    animation.add(() => settled);
  }

  /** We cannot know whether the request arrived. Its version makes it safe to send again. */
  #failed(trouble, request) {
    // The page asks for a look at the board, and for the computer's reply, by itself.
    const isPlayers = request && request.elt !== this.looker && request.parameters.action !== "reply";
    // A sowing shows that it waits. Anything else, such as resigning, has to be told.
    const isUnseen = isPlayers && !this.table.unconfirmed && trouble === words.offline;
    warn(isUnseen ? words.formWaits : trouble);
    if (isPlayers) this.#unanswered = { verb: request.verb, path: request.path, values: { ...request.parameters } };
    this.#retry.soon();
  }

  async #tryAgain() {
    if (this.#unanswered) {
      const { verb, path, values } = this.#unanswered;
      return this.#ask(verb, path, this.replier, values);
    }
    await this.table.refreshWhenIdle();
    // htmx drops a look while a poll is out, and then nothing else would ask again.
    if (this.table.unconfirmed && this.#retry.isOn) this.#retry.soon();
  }

  /** Most replies come with the player's own sowing. This is for a new game, and for Perfect. */
  #askForReply(view) {
    if (!("awaitsComputer" in view.dataset)) return;
    const form = view.querySelector("form");
    const values = { ...Object.fromEntries(new FormData(form)), action: "reply" };
    // With no timer, htmx would hold a request back until the one that is being handled has ended.
    this.#replyTimer = setTimeout(() => this.#ask("post", form.getAttribute("action"), this.replier, values));
  }
}
