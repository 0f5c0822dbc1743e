// Draws a game by filling in the specimen: a board from the server that has every part at once.

import { NORTH, SOUTH, notationOf, storeOf } from "../twin/rules.js";
import { bestMomentOf, headlineOf, latestOf, listed, promptOf } from "./captions.js";
import { expressionOf, fillHoles, showFace } from "./holes.js";
import { playOf } from "./plays.js";
import { Voice } from "./voice.js";

class Drawing {
  constructor(specimen, game) {
    // The table takes a board together with whatever stands beside it.
    const holder = document.createElement("div");
    holder.append(document.importNode(specimen.content, true));
    this.view = holder.firstElementChild;
    this.game = game;
    this.voice = new Voice(game.kit.sentences, game.kept);
  }

  find(selector) {
    return this.view.querySelector(selector);
  }

  write(selector, text) {
    for (const part of this.view.querySelectorAll(selector)) part.textContent = text;
  }

  keepIf(isWanted, selector) {
    if (!isWanted) this.view.querySelectorAll(selector).forEach((part) => part.remove());
  }

  frame(unseen) {
    const { view, game, voice } = this;
    const { position, sowings } = game;
    const turn = game.isOver ? "none" : position.side === SOUTH ? "near" : "far";
    Object.assign(view.dataset, { position: notationOf(position), rules: position.rules, turn });
    const plays = sowings.slice(sowings.length - unseen).map((sowing) => ({ ...playOf(sowing, voice), own: sowing.side !== NORTH || voice.you === null }));
    if (unseen) view.dataset.plays = JSON.stringify(plays);
    view.toggleAttribute("data-is-over", game.isOver);
    view.toggleAttribute("data-is-kept", game.isWorthKeeping);
    view.toggleAttribute("data-awaits-computer", game.awaitsComputer && !game.needsServer);
    view.classList.toggle("across", game.isAcross);
    this.keepIf(game.isAcross, ".opposite, .turned");
  }

  status(notice) {
    const { game, voice } = this;
    const latest = latestOf(game, voice);
    const isOpening = !game.last && game.canSow;
    const lines = [...this.view.querySelectorAll(".status:not(.opposite) .latest")];
    const [own, ...openings] = lines;
    const opening = !game.kept.computer ? "shared" : "rowOnRight" in document.documentElement.dataset ? "right" : "left";
    this.write(".prompt", promptOf(game, voice));
    this.write(".opposite .latest", latest);
    own.textContent = notice || latest;
    own.classList.toggle("notice", Boolean(notice));
    const shown = isOpening && !notice ? openings.find(({ dataset }) => dataset.opening === opening) : own;
    lines.filter((line) => line !== shown).forEach((line) => line.remove());
  }

  card(hasJustEnded) {
    const { view, game, voice } = this;
    const { computer, kind, used_undo, used_hints } = game.kept;
    const isWon = game.winner !== null && !(computer && game.winner === NORTH);
    const [near, far] = [SOUTH, NORTH].map((side) => game.position.counts[storeOf(side)]);
    this.keepIf(game.isOver && isWon && hasJustEnded, ".confetti");
    this.keepIf(game.isOver, ".over-board");
    delete view.dataset.tune;
    if (!game.isOver) return;

    view.dataset.tune = game.winner === null ? "tie" : isWon ? "win" : "loss";
    this.find(".over-board").classList.replace("won", isWon ? "won" : "calm");
    this.write(".turned b", `${promptOf(game, voice)} ${far} – ${near}`);
    if (computer) showFace(this.find(".over-board > .face"), computer, expressionOf(game));
    this.keepIf(computer, ".over-board > .face");
    this.write(".over-board h2", headlineOf(game, voice));
    this.write(".score", `${near} – ${far}`);
    view.querySelectorAll(".scorers span").forEach((name, side) => (name.textContent = voice.say("plate", { side })));
    this.write(".moment", bestMomentOf(game, voice));
    this.keepIf(bestMomentOf(game, voice), ".moment");
    this.keepIf(kind === "computer" && isWon && !used_undo && !used_hints, ".star");
    this.keepIf(computer && !isWon && !game.needsServer && game.lastRealChoice >= 0, "#take-back");
    this.#nextRung(isWon);
  }

  #nextRung(isWon) {
    const level = this.game.nextRung;
    this.keepIf(level, "#next-rung");
    this.find("#again").classList.toggle("primary", !level);
    if (!level) return;
    const button = this.find("#next-rung");
    showFace(button, level, "calm");
    button.lastChild.textContent = this.voice.say(isWon ? "next_rung" : "try_rung", { name: this.voice.say(level) });
  }

  rules() {
    const { kept: { rules, shuffle }, kit } = this.game;
    const link = this.find(".house-rules a");
    const { name, address } = kit.house_rules[rules] ?? {};
    link.setAttribute("href", address);
    link.lastChild.textContent = name;
    this.write(".house-rules span", kit.shuffles[shuffle]);
    this.keepIf(name, ".house-rules a");
    this.keepIf(shuffle, ".house-rules span");
    this.keepIf(name || shuffle, ".house-rules");
  }

  controls() {
    const { game } = this;
    if (game.isUnderWay) this.find("#undo").removeAttribute("aria-disabled");
    if (game.canSow) this.find("#hint").removeAttribute("aria-disabled");
    this.find("#seats").lastChild.textContent = this.voice.say(game.isAcross ? "side_by_side" : "face_to_face");
    this.keepIf(game.canFinishEarly, "#finish");
    this.keepIf(!game.canFinishEarly && game.kept.computer, "#hint");
    this.keepIf(!game.canFinishEarly && !game.kept.computer, "#seats");
  }

  moves() {
    const { game, voice } = this;
    const list = this.find(".turns");
    const items = game.turns.map((turn) => {
      const item = list.firstElementChild.cloneNode(true);
      item.firstChild.textContent = `${voice.say("plate", { side: turn[0].side })} `;
      item.lastChild.textContent = turn.map((sowing) => listed(sowing, voice)).join(", ");
      return item;
    });
    list.replaceChildren(...items.flatMap((item) => [item, " "]));
    this.write(".copied-whole p", `${game.kept.rules} ${game.kept.start}`);
    if (!game.last) this.find(".copied-whole").replaceWith(Object.assign(document.createElement("p"), { className: "soft", textContent: voice.say("no_moves") }));
  }
}

/** `unseen` is how many of the last sowings are to be animated. */
export function drawBoard(specimen, game, { unseen = 0, notice = "", hasJustEnded = unseen > 0 } = {}) {
  const drawing = new Drawing(specimen, game);
  drawing.frame(unseen);
  drawing.status(notice);
  fillHoles(drawing.view, game, drawing.voice);
  drawing.card(hasJustEnded);
  drawing.rules();
  drawing.controls();
  drawing.moves();
  return drawing.view;
}
