// One board on the page. Its transport fetches each new board, and the table holds that back until
// the sowings that lead to it have been shown.

import { replaceAddress } from "./address.js";
import { Animation } from "./animation.js";
import { announceBoard, keepingFocus } from "./focus.js";
import { playTune } from "./sound.js";
import { holeAt } from "./sowing.js";
import { announce, words } from "./speech.js";
import { ServerTransport } from "./transport.js";
import { PATIENCE_MS, showWait } from "./waits.js";

export class Table {
  #refreshes = Promise.resolve();
  #endPitsWait = () => {};
  #endComputersWait = () => {};

  /** The viewer's own sowing, which is shown before the transport has confirmed it. */
  unconfirmed = null;
  /** Given what went unanswered, it says whether another transport has taken the board over. */
  findStandIn = null;

  constructor(root) {
    this.root = root;
    this.animation = new Animation(root, {
      onBusy: () => this.#endComputersWait(),
      onIdle: () => this.#rest(),
    });
    this.server = new ServerTransport(this);
    this.transport = this.server;
    document.body.addEventListener("table:refresh", () => this.#refreshInTurn());
    this.#rest();
  }

  get view() {
    return this.root.firstElementChild;
  }

  get isBusy() {
    return this.animation.isBusy;
  }

  /** Whether the board is playing without the server. */
  get isLocal() {
    return this.transport !== this.server;
  }

  /** Whether the pits can be trusted: nothing is moving, and no answer is missing. */
  get isSettled() {
    return !(this.isBusy || this.unconfirmed || this.transport.isRetrying);
  }

  /** Which game this board shows, and how far. A board that is no stored game has no state. */
  get state() {
    const field = (name) => this.view.querySelector(`[name=${name}]`);
    if (!field("version")) return {};
    return { game: field("game").value, version: field("version").value, seen: field("seen").value };
  }

  refresh(address = this.view.dataset.address) {
    return this.transport.look(address);
  }

  refreshWhenIdle() {
    return this.animation.whenIdle(() => this.refresh());
  }

  /** Show what has happened to a stored game behind this board's back. */
  catchUp() {
    if ("version" in this.state) this.#refreshInTurn();
  }

  /** Press a button of the newest board, skipping any animation on the way to it. */
  async press(id) {
    this.animation.hurry();
    const endWait = showWait(() => document.getElementById(id));
    await this.animation.whenIdle(() => {
      endWait();
      document.getElementById(id)?.click();
    });
  }

  /** For the transport: the player has pressed a control. The board is busy until it is `answered`. */
  onSent(control, answered) {
    this.animation.stopSkipping();
    this.root.querySelector(".flag.is-news")?.remove();
    if (control?.dataset.play) this.#sowAtOnce(control);
    this.animation.add(() => answered);
  }

  /** For the transport: a new board has come. `isUnasked` if the player did nothing to bring it. */
  onBoard(view, { isUnasked }) {
    this.root.dispatchEvent(new CustomEvent("table:board", { detail: view }));
    let plays = JSON.parse(view.dataset.plays || "[]");
    if (this.unconfirmed) {
      // It has been shown already. If the board tells of another sowing, that cannot follow from it.
      plays = plays[0]?.from === this.unconfirmed.from ? plays.slice(1) : [];
    }
    this.unconfirmed = null;
    this.#endPitsWait();

    const { sower } = this.animation;
    for (const play of plays) this.animation.add(() => sower.show(play, { own: play.own }));
    if ("startsOver" in view.dataset) this.animation.add(() => sower.linger());
    this.animation.add(() => this.#swap(view, isUnasked && plays.length === 0));
  }

  /** One refresh after another, as htmx would drop the newer of two. */
  #refreshInTurn() {
    this.#refreshes = this.#refreshes.then(() => this.refreshWhenIdle());
  }

  #sowAtOnce(pit) {
    const play = JSON.parse(pit.dataset.play);
    this.unconfirmed = play;
    this.root.dispatchEvent(new CustomEvent("table:sowing"));

    let emptied;
    this.#endPitsWait = showWait(() => emptied);
    this.animation.add(async () => {
      await this.animation.sower.show(play, { own: true, pressed: true });
      emptied = holeAt(this.root, play.from);
      setTimeout(() => {
        if (this.unconfirmed === play && !this.isLocal) this.#prompt(words.sending);
      }, PATIENCE_MS);
    });
  }

  #prompt(line) {
    for (const prompt of this.root.querySelectorAll(".prompt")) prompt.textContent = line;
  }

  /** A skip lasts until the computer has replied. */
  #rest() {
    if ("awaitsComputer" in this.view.dataset) {
      this.#endComputersWait = showWait(() => this.root.querySelector(".far .plate"));
    } else {
      this.animation.stopSkipping();
    }
  }

  get #news() {
    return this.root.querySelector(".news")?.textContent.trim();
  }

  #swap(view, isQuiet) {
    const before = this.view.dataset;
    const oldNews = this.#news;
    const hasEnded = "isOver" in view.dataset && !("isOver" in before);

    keepingFocus(this.root, hasEnded, () => {
      // Beside the board, an answer may hold parts for elsewhere on the page.
      const answer = view.parentElement.innerHTML;
      const swap = () => htmx.swap(this.root, answer, { swapStyle: "innerHTML", settleDelay: 0 });
      this.animation.sower.keepFlag(swap);
      if (hasEnded) htmx.trigger(document.body, "game-over");
    });
    if (hasEnded) playTune(view.dataset.tune);
    if (view.dataset.title) document.title = view.dataset.title;
    if ("remembered" in view.dataset) replaceAddress(view.dataset.address);
    if (!isQuiet || before.turn !== view.dataset.turn) announceBoard(this.root);
    if (this.#news !== oldNews) announce(this.#news);
  }
}
