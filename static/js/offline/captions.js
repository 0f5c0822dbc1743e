// The words around a board and on its card, as `games/display/captions.py` and `ending.py` have them.

import { NORTH, SOUTH, barredPits, legalPits, marginOf, sow, storeOf } from "../twin/rules.js";
import { inARow } from "./voice.js";

const CLOSE_MARGIN = 4;
const SEEDS_FOR_A_MOVE = 2;

export function promptOf({ isOver, winner, position }, voice) {
  if (!isOver) return voice.say("turn", { side: position.side });
  return winner === null ? voice.say("tie") : voice.say("wins", { side: winner });
}

/** What the player needs to know before they sow comes before any news. */
function warningOf({ canSow, position }, voice) {
  if (!canSow) return "";
  const pit = legalPits(position).find((each) => sow(position, each).ending === "repetition");
  if (pit) return voice.say("warns_of_repeat", { pit });
  return barredPits(position).length ? voice.say("must_feed", { side: position.side }) : "";
}

export function latestOf(game, voice) {
  const { last } = game;
  if (game.kept.finished_early) return voice.say("finished_early", { side: game.winner });
  if (game.awaitsComputer && game.needsServer) return voice.say("computer_waits", { name: voice.names[NORTH] });
  const warning = warningOf(game, voice);
  if (warning || !last) return warning;
  if (last.ending) return voice.sweep(last);
  const told = voice.outcome(last) || voice.sowed(last);
  // Face to face, each player has room for one line.
  if (game.isAcross) return voice.sureWin(last) || voice.remark(last) || told;
  if (last.remark && !last.captured) return voice.remark(last);
  return inARow(told, voice.sureWin(last) || voice.relay(last) || voice.remark(last));
}

export function headlineOf(game, voice) {
  if (!game.kept.computer || game.winner === null) return promptOf(game, voice);
  if (game.winner === SOUTH) return voice.say("you_beat", { name: voice.names[NORTH] });
  const isClose = !game.kept.finished_early && marginOf(game.position.counts, NORTH) <= CLOSE_MARGIN;
  return voice.say(isClose ? "so_close" : "good_game");
}

/** The player's finest feat, or with two on one device the winner's. */
export function bestMomentOf(game, voice) {
  const side = voice.you ?? game.winner;
  const moments = [];
  for (const sowing of game.sowings) {
    if (sowing.side === side && sowing.captured) moments.push({ key: "best_capture", count: sowing.captured, worth: sowing.captured });
    const sweep = sowing.events.find(({ type, store }) => type === "sweep" && side !== null && store === storeOf(side));
    if (sweep) moments.push({ key: "best_sweep", count: sweep.seeds, worth: 0 });
  }
  for (const { 0: first, length } of game.turns) {
    if (first.side === side && length > 1) moments.push({ key: "best_chain", count: length, worth: length * SEEDS_FOR_A_MOVE });
  }
  const [best] = moments.sort((one, other) => other.worth - one.worth);
  return best ? voice.say(best.key, { side, count: best.count }) : "";
}

export const listed = ({ pit, captured }, voice) => (captured ? voice.say("took", { pit, seeds: captured }) : pit);
