// When to try again after a failure: soon at first, then less often, and at once when back online.

const FIRST_MS = 1000;
const LONGEST_MS = 8000;

export class Retry {
  #timer = 0;
  #delay = FIRST_MS;
  #isWaiting = false;

  constructor(action) {
    this.action = action;
    addEventListener("online", () => this.#isWaiting && this.#run());
  }

  /** Whether something has failed since the last success. */
  get isOn() {
    return this.#timer !== 0;
  }

  soon() {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.#timer = setTimeout(() => this.#run(), this.#delay);
    this.#delay = Math.min(this.#delay * 2, LONGEST_MS);
  }

  /** For a server that has said when to come back. */
  after(seconds, action) {
    this.#timer = setTimeout(action, seconds * 1000);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#delay = FIRST_MS;
    this.#isWaiting = false;
  }

  #run() {
    clearTimeout(this.#timer);
    this.#isWaiting = false;
    this.action();
  }
}
