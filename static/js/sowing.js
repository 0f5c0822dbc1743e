// Shows one sowing by replaying its events. The server says where every seed goes: there are no
// rules here.

import { buzz, climb, dropStone, playTune, pourStones } from "./sound.js";
import { announce, words } from "./speech.js";

// In ms: a seed's step, then the pauses. `still` stands in for a flight that is not shown.
const PACES = {
  slow: { step: 250, mark: 600, again: 750, news: 750, rest: 250, still: 500 },
  normal: { step: 100, mark: 280, again: 260, news: 480, rest: 60, still: 550 },
  fast: { step: 55, mark: 150, again: 140, news: 240, rest: 45, still: 250 },
  off: { step: 45, mark: 108, again: 135, news: 135, rest: 45, still: 90 },
};
const READING_MS = 1200;
const SEEDS_AT_FULL_LENGTH = 9;
// Each lift of a relay takes this share of the time of the one before, down to a least share.
const RELAY = { quickening: 0.86, least: 0.35 };
// A game of very many sowings takes this share of the time for each.
const BRISK = 0.65;
const speed = () => document.documentElement.dataset.speed;
const pace = () => PACES[speed()];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const holeAt = (view, index) => view.querySelector(`[data-hole="${index}"]`);

const seedsIn = (hole) => hole.querySelectorAll("i").length;

/** A face's address ends in its expression. */
function express(view, expression) {
  const face = view.querySelector(".plate .face use");
  face?.setAttribute("href", face.getAttribute("href").replace(/[a-z]+$/, expression));
}

export function say(view, text, isNews = false) {
  for (const line of view.querySelectorAll(".latest")) {
    line.textContent = text;
    line.className = isNews ? "latest is-news" : "latest";
  }
}

export function flag(hole, text) {
  hole.parentElement.querySelector(".flag")?.remove();
  const label = Object.assign(document.createElement("span"), { className: "flag", textContent: text });
  hole.append(label);
  return label;
}

/** Left to itself an animation starts a frame or two late, which adds up on a slow device. */
function fly(element, frames, timing, startTime = document.timeline.currentTime) {
  return Object.assign(element.animate(frames, timing), { startTime }).finished;
}

export class Sower {
  #hurried = false;
  #wake = () => {};
  #buzzes = false;
  #readBy = 0;
  #share = 1;

  constructor(root) {
    this.root = root;
  }

  /** Finish at once whatever is being shown, until `relax` is called. */
  hurry() {
    this.#hurried = true;
    // A stylesheet's animation may be endless, and then cannot be finished.
    this.root.getAnimations({ subtree: true }).forEach((animation) => animation.animationName || animation.finish());
    this.#wake();
  }

  relax() {
    this.#hurried = false;
  }

  /** Leave what has been shown standing for a moment, before it is put back. */
  linger() {
    return this.#pause(2 * pace().still);
  }

  /** A flag outlasts its pause, so it is carried over to the board that `swap` brings. */
  keepFlag(swap) {
    const label = this.root.querySelector(".flag.is-news");
    const index = label?.parentElement.dataset.hole;
    swap();
    if (!label || this.#hurried) return;
    label.style.animation = "none";
    holeAt(this.root, index)?.append(label);
  }

  get hasFreshNews() {
    return performance.now() < this.#readBy;
  }

  get #flies() {
    return !(this.#hurried || speed() === "off" || reducedMotion.matches || document.hidden);
  }

  async show(play, { own, pressed }) {
    const origin = holeAt(this.root, play.from);
    if (!origin) return;
    announce([play, play.stores, ...play.events, play.again].map((part) => part?.words).concat(play.news).filter(Boolean).join(" "));
    this.#buzzes = pressed;
    this.#share = play.brisk ? BRISK : 1;
    // News stays to be read while the other side begins.
    const tell = () => play.words && (own || !this.hasFreshNews) && say(this.root, play.words);
    tell();
    if (!own) {
      origin.classList.add("chosen", "marked");
      await this.#pause(this.#share * pace().mark);
      tell();
    }

    let hand;
    let lifts = 0;
    for (const event of play.events) {
      if (event.type === "lift") hand = await this.#lift(holeAt(this.root, event.hole), event.label, lifts++);
      if (event.type === "drop") await this.#drop(hand, holeAt(this.root, event.hole));
      if (event.face) express(this.root, event.face);
      if (event.type === "capture") await this.#gather(event, words.captures, "capture");
      if (event.type === "sweep") await this.#gather(event, "");
    }
    if (!this.#flies) dropStone(0);
    if (play.stores?.words && !play.again) await this.#moment(holeAt(this.root, play.stores.hole), play.stores.words, play.stores.label);
    if (play.again) await this.#moment(holeAt(this.root, play.again.hole), play.again.words, words.goesAgain, "again");
    if (play.news) await this.#moment(null, play.news);
    if (!own && !this.#flies) await this.#pause(pace().still);
  }

  /** Take a pit's seeds into a hand that hovers over it. In a relay, first show which pit it is. */
  async #lift(pit, label, liftsBefore) {
    const seeds = [...pit.querySelectorAll("i")];
    const share = this.#share * Math.max(RELAY.quickening ** liftsBefore, RELAY.least);
    const step = share * pace().step * Math.min(1, Math.sqrt(SEEDS_AT_FULL_LENGTH / seeds.length));
    pit.classList.add("chosen");
    const shown = label && this.#flies && flag(pit, label);
    if (shown) {
      climb(liftsBefore);
      await this.#pause(share * pace().mark);
    }
    const bowl = pit.querySelector(".bowl");
    const palm = Object.assign(document.createElement("div"), { className: "hand" });
    pit.parentElement.append(palm);
    Object.assign(palm.style, { width: `${bowl.offsetWidth * 0.8}px`, height: `${bowl.offsetHeight * 0.8}px` });
    palm.style.translate = this.#above(palm, pit);
    const lifting = this.#move(seeds, palm, step * 0.6);
    this.#recount(pit);
    if (this.#flies) await lifting;
    return { pit, palm, seeds, step, shown, due: document.timeline.currentTime };
  }

  /** The hand moves on while a seed falls. Only the last one is waited for. */
  async #drop(hand, hole) {
    const { pit, palm, seeds, step } = hand;
    // It makes up for a late frame, but never by so much that two seeds fall together.
    const start = Math.max(hand.due, document.timeline.currentTime - step / 2);
    hand.due = start + step;
    const translate = [palm.style.translate, this.#above(palm, hole)];
    palm.style.translate = translate[1];
    if (this.#flies) await fly(palm, { translate }, { duration: step, easing: "ease-in-out" }, start);
    const falling = this.#move([seeds.pop()], hole.querySelector(".bowl"), step * 0.8);
    this.#recount(hole);
    if (this.#flies) dropStone(seedsIn(hole) - 1);
    if (seeds.length) return;
    palm.remove();
    if (hand.shown) hand.shown.remove();
    await falling;
    pit.classList.remove("chosen");
  }

  async #gather(event, label, tune) {
    const pits = event.pits.map((index) => holeAt(this.root, index));
    const store = holeAt(this.root, event.store);
    pits.forEach((pit) => pit.classList.add("lit"));
    if (event.words) await this.#moment(label && pits[0], event.words, label, tune);
    else await this.#pause(pace().step);
    const seeds = pits.flatMap((pit) => [...pit.querySelectorAll("i")]);
    const flying = this.#move(seeds, store.querySelector(".bowl"), pace().step * 2);
    pits.forEach((pit) => this.#recount(pit));
    await flying;
    if (!this.#hurried) pourStones(seeds.length, seedsIn(store) - seeds.length);
    this.#recount(store);
    pits.forEach((pit) => pit.classList.remove("lit"));
    await this.#pause(pace().rest);
  }

  async #moment(hole, text, label, tune) {
    say(this.root, text, true);
    if (this.#hurried) return;
    this.#readBy = performance.now() + READING_MS;
    if (tune) playTune(tune);
    if (this.#buzzes) buzz(tune);
    if (hole) {
      const shown = flag(hole, label);
      shown.classList.add("is-news");
      setTimeout(() => shown.remove(), READING_MS * 0.75);
    }
    await this.#pause(tune === "again" ? pace().again : pace().news);
  }

  /** Put seeds in their new place at once, then fly them there from where they were. */
  async #move(seeds, place, duration) {
    if (!this.#flies) return place.append(...seeds);
    const before = seeds.map((seed) => seed.getBoundingClientRect());
    place.append(...seeds);
    const after = seeds.map((seed) => seed.getBoundingClientRect());
    const stagger = place.matches(".hand") ? 0 : Math.min(duration / 8, duration / seeds.length);
    const flights = seeds.map((seed, n) => {
      const offset = `${before[n].x - after[n].x}px ${before[n].y - after[n].y}px`;
      const timing = { duration, delay: n * stagger, easing: "ease-in-out", fill: "backwards" };
      return fly(seed, { translate: [offset, "0 0"], zIndex: [3, 3] }, timing);
    });
    await Promise.allSettled(flights);
  }

  #above(hand, hole) {
    const board = hand.parentElement.getBoundingClientRect();
    const bowl = hole.querySelector(".bowl").getBoundingClientRect();
    const x = bowl.x - board.x + (bowl.width - hand.offsetWidth) / 2;
    const y = bowl.y - board.y + (bowl.height - hand.offsetHeight) / 2 - hand.offsetHeight * 0.22;
    return `${x}px ${y}px`;
  }

  #recount(hole) {
    hole.querySelector(".count").textContent = seedsIn(hole);
  }

  #pause(ms) {
    if (this.#hurried || document.hidden) return;
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }
}
