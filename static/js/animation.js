// What one board has still to show, in order. `sowing.js` draws each sowing.

import { Sower } from "./sowing.js";

export class Animation {
  #queue = Promise.resolve();
  #jobs = 0;
  #isSkipping = false;

  constructor(root, { onBusy, onIdle }) {
    this.root = root;
    this.sower = new Sower(root);
    this.onBusy = onBusy;
    this.onIdle = onIdle;
  }

  get isBusy() {
    return this.#jobs > 0;
  }

  /** Run a job after those before it. The board is busy until the last has ended. */
  add(job) {
    this.#jobs += 1;
    this.root.classList.add("is-busy");
    this.onBusy();
    this.#queue = this.#queue.then(job).catch(reportError).then(() => this.#finishJob());
  }

  async whenIdle(action) {
    while (this.isBusy) await this.#queue;
    return action();
  }

  /** Finish at once what is being shown. */
  hurry() {
    if (this.isBusy) this.sower.hurry();
  }

  /** Hurry, and go on hurrying until `stopSkipping`. */
  skip() {
    if (this.isBusy) this.#isSkipping = true;
    this.hurry();
  }

  stopSkipping() {
    this.#isSkipping = false;
  }

  #finishJob() {
    this.#jobs -= 1;
    if (this.isBusy) return;
    const detail = { skipped: this.#isSkipping };
    this.root.classList.remove("is-busy");
    this.onIdle();
    if (!this.#isSkipping) this.sower.relax();
    this.root.dispatchEvent(new CustomEvent("table:idle", { bubbles: true, detail }));
  }
}
