// A move stays in the browser's storage until it is answered, so closing the page does not lose it.
// The next page sends what is left. A move names its board's version, so a repeat does no harm.

import { Retry } from "./retry.js";
import { warn, words } from "./speech.js";

const PREFIX = "move ";

/** Say whether it could be kept: the storage may be blocked or full. */
export function keepMove(address, fields) {
  try {
    localStorage.setItem(PREFIX + address, new URLSearchParams(fields));
    return true;
  } catch {
    return false;
  }
}

export function forgetMove(address) {
  localStorage.removeItem(PREFIX + address);
}

function keptAddresses() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function sendKeptMoves(tables) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]");
  if (!token) return;

  for (const address of keptAddresses()) {
    const kept = localStorage.getItem(PREFIX + address);
    const retry = new Retry(async () => {
      // Another tab has had its answer, or a newer move has taken its place.
      if (localStorage.getItem(PREFIX + address) !== kept) return;
      const body = new URLSearchParams(kept);
      body.set(token.name, token.value);
      const answer = await fetch(address, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(() => null);
      if (!answer || answer.status === 429 || answer.status > 500) return retry.soon();
      if (localStorage.getItem(PREFIX + address) === kept) forgetMove(address);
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
