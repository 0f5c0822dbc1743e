// A move stays in the browser's storage until it is answered, so closing the page does not lose it.
// The next page sends what is left. A move names its board's version, so a repeat does no harm.

import { Retry } from "./retry.js";
import { warn, words } from "./speech.js";
import { keysFrom, read, remove, write } from "./storage.js";

const PREFIX = "move ";

/** Say whether it could be kept: the storage may be blocked or full. */
export const keepMove = (address, fields) => write(PREFIX + address, fields);
export const keptMove = (address) => read(PREFIX + address);
export const forgetMove = (address) => remove(PREFIX + address);

export function sendKeptMoves(tables) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]");
  if (!token) return;

  for (const address of keysFrom(PREFIX).map((key) => key.slice(PREFIX.length))) {
    const kept = keptMove(address);
    // Another tab may have had its answer, or a newer move may have taken its place.
    const isStillKept = () => JSON.stringify(keptMove(address)) === JSON.stringify(kept);
    const retry = new Retry(async () => {
      if (!isStillKept()) return;
      const body = new URLSearchParams({ ...kept, [token.name]: token.value });
      const answer = await fetch(address, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(() => null);
      if (!answer || answer.status === 429 || answer.status > 500) return retry.soon();
      if (isStillKept()) forgetMove(address);
      await tell(answer);
      if (answer.ok || answer.status === 409) tables.forEach((table) => table.catchUp());
    });
    retry.action();
  }
}

async function tell(answer) {
  if (answer.ok) return warn(words.moveSent);
  // A move that had arrived, and only lost its answer, is refused with no notice.
  const board = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (answer.status !== 409 || board.querySelector(".notice")) warn(words.moveDropped);
}
