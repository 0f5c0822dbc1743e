// A sowing for `sowing.js` to replay, as `games/display/plays.py` writes it.

import { NORTH, hasRelays, positionsRecur, storeOf, sureWinner } from "../twin/rules.js";
import { inARow } from "./voice.js";

const BIG_CAPTURE = 5;

/** The computer always sits North. */
export const faceIfGoodFor = (side) => (side === null ? "calm" : side === NORTH ? "pleased" : "dismayed");
export const faceAfter = (sowings) => faceIfGoodFor(sowings.findLast(({ captured }) => captured >= BIG_CAPTURE)?.side ?? null);

function eventOf(event, sowing, voice) {
  const { seeds, ...shown } = event;
  const isFirst = event === sowing.events.find(({ type }) => type === event.type);
  if (event.type === "lift" && !isFirst) shown.label = voice.say("pick_up", { seeds });
  if (event.type === "sweep" && isFirst) shown.words = voice.sweep(sowing);
  if (event.type === "capture" && isFirst) {
    shown.words = inARow(voice.outcome(sowing), voice.remark(sowing));
    shown.face = faceAfter([sowing]);
  }
  return shown;
}

export function playOf(sowing, voice) {
  const { before, stored } = sowing;
  const play = { from: sowing.origin, words: voice.sowed(sowing), events: sowing.events.map((event) => eventOf(event, sowing, voice)) };
  if (hasRelays(before.rules) && stored) play.stores = { hole: storeOf(sowing.side), label: `+${stored}`, words: voice.relay(sowing) };
  if (sowing.goesAgain) play.again = { hole: sowing.path.at(-1), words: voice.outcome(sowing) };
  if (positionsRecur(before.rules)) play.brisk = true;
  const sureWin = sureWinner(before.counts) === null && voice.sureWin(sowing);
  const news = sureWin || (!sowing.captured && !sowing.ending && voice.remark(sowing));
  if (news) play.news = news;
  return play;
}
