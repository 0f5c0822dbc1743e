// The games that this browser keeps: the current one, and those that the server has not seen yet.
// docs/offline.md has their format, which later releases must go on reading.

import { warn } from "../speech.js";
import { keysFrom, read, remove, write } from "../storage.js";

export const PATIENCE_MS = 4000;
const UNSENT = "unsent ";

/** The names under which the visitor may have kept a game. New games get the first. */
const owners = () => read("owners") ?? [];
const isOwn = (game) => owners().includes(game?.owner);
const unsentGames = () => keysFrom(UNSENT).map(read).filter(isOwn).sort((one, other) => one.changed_at - other.changed_at);

export const noteOwners = (names) => write("owners", names);
export const hasUnsent = () => unsentGames().length > 0;
export const currentGame = () => [read("current")].find(isOwn);
export const isUnsent = (game) => Boolean(game && read(UNSENT + game.key));
export const dropUnsent = (game) => remove(UNSENT + game.key);

/** Keep the game that a board from the server shows. */
export function mirror(game) {
  write("current", { ...game, owner: owners()[0], base: game.sowings });
}

/** Keep a game that was changed here, as the current one. Say whether it will outlast the page. */
export function keep(game) {
  const kept = { owner: owners()[0], ...game, changed_at: Date.now() };
  return [write(UNSENT + kept.key, kept), write("current", kept)].every(Boolean);
}

/** Throw unless the server answers, and in good time. */
export async function ask(address, options = {}) {
  const answer = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!answer.ok && answer.status !== 422) throw new Error(answer.status);
  return answer;
}

/** Send every unsent game, and return the server's edition. It throws as `ask` does. */
export async function sendGames() {
  const address = document.body.dataset.sendAt;
  const { token, owners: names, edition } = await (await ask(address)).json();
  noteOwners(names);
  for (const game of unsentGames()) {
    const { choices, ...fields } = game;
    const more = { is_current: game.key === currentGame()?.key, side_by_side: choices.side_by_side, csrfmiddlewaretoken: token };
    const answer = await ask(address, { method: "POST", body: new URLSearchParams({ ...fields, ...more }) });
    if (!answer.ok) warn(await answer.text());
    noteAsSent(game);
  }
  return edition;
}

/** It may have been played on meanwhile. */
function noteAsSent(sent) {
  if (JSON.stringify(read(UNSENT + sent.key)) === JSON.stringify(sent)) dropUnsent(sent);
  for (const place of [UNSENT + sent.key, "current"]) {
    const game = read(place);
    if (game?.key === sent.key) write(place, { ...game, base: sent.sowings });
  }
}
