// How the table at `/` gets its boards while the server cannot be reached: the twin plays, and this
// keeps each step. It goes on trying the server, and hands the table back once all has been sent.

import { Retry } from "../retry.js";
import { announce, warn } from "../speech.js";
import { parseBoard } from "../transport.js";
import { legalPits } from "../twin/rules.js";
import { variantOf } from "../twin/starts.js";
import { forgetMove } from "../unsent.js";
import { drawBoard } from "./board.js";
import { Game, gameFrom, newKey } from "./game.js";
import { ask, currentGame, dropUnsent, hasUnsent, keep, sendGames } from "./kept_games.js";
import { openSheet, readSheet } from "./sheet.js";

const isSameLine = (one, other) => ["key", "start", "sowings", "finished_early"].every((fact) => one[fact] === other[fact]);

/** `pressed` has the fields of a request that the server has not answered, if there is one. */
export function takeOver(table, kitPage, pressed) {
  if (table.isLocal) return;
  table.server.standDown();
  forgetMove(table.view.dataset.address);
  warn("");
  table.transport = new LocalTransport(table, kitPage);
  table.transport.begin(pressed ?? {});
}

class LocalTransport {
  isRetrying = false;
  #steps = Promise.resolve();
  #retry = new Retry(async () => {
    if (!(await this.#handBack().catch(() => false))) this.#retry.soon();
  });
  #listening = new AbortController();
  #game;

  constructor(table, kitPage) {
    this.table = table;
    this.address = table.view.dataset.address;
    this.kit = JSON.parse(kitPage.getElementById("kit").textContent);
    this.specimen = kitPage.getElementById("specimen");
    this.sheet = kitPage.getElementById("kept-sheet");
    this.thinker = new Worker(this.kit.thinker, { type: "module" });

    // Before htmx and the page's other listeners can send anything.
    const options = { capture: true, signal: this.#listening.signal };
    document.addEventListener("submit", (event) => this.#submitted(event), options);
    addEventListener("storage", ({ key }) => key === "current" && this.look(), options);
  }

  begin({ game = "", seen, pit, action, chosen }) {
    const { first_choices: choices, sentences } = this.kit;
    this.#game = new Game(currentGame() ?? gameFrom(choices, variantOf(choices), null, this.kit), this.kit);
    const { kept } = this.#game;
    const isAboutIt = game === kept.key && Number(seen) === kept.sowings.length;
    announce(sentences.offline);
    this.#inTurn(() => this.#carryOut(isAboutIt ? { pit, action } : {}));
    this.#retry.soon();
    this.#inTurn(() => this.table.animation.whenIdle(() => this.#openSheetIfAsked(chosen)));
  }

  /** The kept board also stands in for the New game page, and for a Start that went unanswered. */
  #openSheetIfAsked(chosen) {
    const isSheetsPage = location.pathname !== this.address;
    if (!(chosen || isSheetsPage)) return;
    const linked = Object.fromEntries(new URLSearchParams(location.search));
    history.replaceState(null, "", this.address);
    const form = openSheet(this.sheet, { ...this.#game.kept.choices, ...linked, ...chosen }, this.kit);
    if (chosen) form.requestSubmit();
  }

  /** Show what another tab has done. */
  look() {
    return this.#inTurn(() => this.#catchUp() && this.#show());
  }

  #inTurn(step) {
    this.#steps = this.#steps.then(step).catch(reportError);
    return this.#steps;
  }

  /** Say whether the kept game was another than the one on show. */
  #catchUp() {
    const kept = currentGame() ?? this.#game.kept;
    const hasMovedOn = !isSameLine(kept, this.#game.kept);
    this.#game = new Game(kept, this.kit);
    return hasMovedOn;
  }

  #submitted(event) {
    const { target: form, submitter } = event;
    if (form.method === "dialog") return;
    if (form.id === "open-sheet") {
      openSheet(this.sheet, this.#game.kept.choices, this.kit);
    } else if (form.matches(".new-game")) {
      this.#startFromSheet(form);
    } else if (this.table.root.contains(form)) {
      const pressed = { [submitter.name]: submitter.value };
      const step = () => (this.#catchUp() ? this.#refuseAsLate() : this.#carryOut(pressed));
      this.table.onSent(submitter, this.#inTurn(step));
    }
    event.preventDefault();
    // Of all forms here, htmx minds only the sheet's opener.
    if (form.id === "open-sheet") event.stopPropagation();
  }

  #refuseAsLate() {
    this.#show({ notice: this.kit.sentences.moved_on });
  }

  #startFromSheet(form) {
    const chosen = readSheet(form, this.kit);
    if (!chosen) return;
    form.closest("dialog").close();
    this.table.animation.hurry();
    this.table.onSent(null, this.#inTurn(() => {
      this.#catchUp();
      const choices = { ...this.#game.kept.choices, ...chosen.choices };
      this.#replaceBy(gameFrom(choices, chosen.variant, this.#game, this.kit));
      return this.#carryOut({});
    }));
  }

  async #carryOut({ pit, action }) {
    if (pit && this.#game.canSow && legalPits(this.#game.position).includes(Number(pit))) {
      this.#change({ sowings: this.#game.kept.sowings + pit });
      const replies = await this.#letComputerMove();
      return this.#show({ unseen: replies === null ? 0 : 1 + replies });
    }
    this.#act(action);
    this.#show({ notice: action === "hint" ? this.kit.sentences.no_hints : "", hasJustEnded: action === "finish" });
    const unseen = await this.#letComputerMove();
    if (unseen !== 0) this.#show({ unseen: unseen ?? 0 });
  }

  #act(action) {
    const game = this.#game;
    const { kept } = game;
    if (action === "undo" && game.isUnderWay) this.#change({ sowings: kept.sowings.slice(0, game.lastDecision), used_undo: true });
    if (action === "finish" && game.canFinishEarly) this.#change({ finished_early: true });
    if (action === "seats") this.#change({ choices: { ...kept.choices, side_by_side: game.isAcross } });
    if (action === "new") this.#replaceBy(game.again());
    if (action === "next_rung" && game.nextRung) this.#replaceBy({ ...game.again(game.nextRung), choices: { ...kept.choices, level: game.nextRung } });
    if (action === "take_back" && !game.needsServer) {
      const sowings = kept.sowings.slice(0, game.lastRealChoice);
      this.#replaceBy({ ...kept, key: newKey(), base: "", sowings, finished_early: false, used_undo: true });
    }
  }

  /** Return how many sowings it has made, or null if another tab was quicker. */
  async #letComputerMove() {
    const { awaitsComputer, needsServer, position, kept } = this.#game;
    if (!awaitsComputer || needsServer) return 0;
    this.thinker.postMessage({ position, level: kept.computer });
    const { data: pits } = await new Promise((resolve) => (this.thinker.onmessage = resolve));
    if (this.#catchUp()) return null;
    this.#change({ sowings: kept.sowings + pits });
    return pits.length;
  }

  #change(facts) {
    this.#keep({ ...this.#game.kept, key: this.#game.kept.key || newKey(), ...facts });
  }

  #replaceBy(kept) {
    if (!this.#game.isOver && !this.#game.isWorthKeeping) dropUnsent(this.#game.kept);
    this.#keep(kept);
  }

  #keep(kept) {
    if (!keep(kept)) warn(this.kit.sentences.no_storage);
    this.#game = new Game(kept, this.kit);
  }

  #show(news = {}) {
    this.table.onBoard(drawBoard(this.specimen, this.#game, news), { isUnasked: false });
  }

  /** Say whether the table is the server's again. */
  async #handBack() {
    const edition = await sendGames();
    const board = await (await ask(this.address, { headers: { "HX-Request": "true" } })).text();
    const sent = this.#game.kept;
    await this.table.animation.whenIdle(() => this.#steps);
    if (this.table.isBusy || hasUnsent() || !isSameLine(sent, this.#game.kept) || document.querySelector("dialog[open]")) return false;
    // The site has been upgraded, and its new board must not meet this page's old styles and scripts.
    if (edition !== this.kit.edition) return location.reload();
    this.#listening.abort();
    this.#retry.stop();
    this.thinker.terminate();
    this.table.transport = this.table.server;
    this.table.server.resume(parseBoard(board));
    return true;
  }
}
