// The twin of `games/ai/levels` and of Oware's gentler levels. `docs/engine.md` describes each.

import { bestInSight } from "./lookahead.js";
import { hasRelays, legalPits, marginOf, seedsInPlay, sow } from "./rules.js";

const SIGHTS = {
  easy: { sowings: 1, nodes: 10 },
  normal: { sowings: 4, nodes: 2000 },
  sharp: { sowings: 24, nodes: 200_000 },
};
const WHIMS = { easy: 0.6 };
const OWARE_WHIMS = { easy: 0.5 };
const WIN_BONUS = 16;
const BLIND_TO_RELAYS = ["easy", "eager", "hasty"];

const sowingsFrom = (position) => legalPits(position).map((pit) => sow(position, pit));
const handful = ({ before, origin }) => before.counts[origin];
const freeTurn = ({ goesAgain, pit }) => (goesAgain ? pit : 0);
const atRisk = ({ goesAgain, after }) => (goesAgain ? 0 : Math.max(0, ...sowingsFrom(after).map(({ captured }) => captured)));

// A habit says how much it likes a sowing, in a list whose first number matters most.
const HABITS = {
  sleepy: (sowing) => [sowing.before.rules === "no-capture" ? -sowing.pit : -handful(sowing)],
  eager: (sowing) => [freeTurn(sowing), Math.floor((2 * sowing.pit - handful(sowing)) / 3)],
  hasty: (sowing) => [sowing.captured, Number(sowing.goesAgain), sowing.stored],
  careful: (sowing) => [sowing.stored + Number(sowing.goesAgain) - atRisk(sowing), freeTurn(sowing)],
};

/** Return the sower's margin in Oware, so many sowings on. A win counts for more than its seeds. */
function marginAhead({ side, after, ending }, sowings) {
  const margin = marginOf(after.counts, side);
  if (ending) return margin + WIN_BONUS * Math.sign(margin);
  return sowings === 1 ? margin : -Math.max(...sowingsFrom(after).map((reply) => marginAhead(reply, sowings - 1)));
}

const OWARE_HABITS = {
  sleepy: (sowing) => [-sowing.pit],
  easy: (sowing) => [sowing.captured],
  eager: (sowing) => [Number(sowing.captured > 0), -Math.floor(handful(sowing) / 5)],
  hasty: (sowing) => [sowing.captured, -handful(sowing), -sowing.pit],
  careful: (sowing) => [sowing.captured - atRisk(sowing)],
  normal: (sowing) => [marginAhead(sowing, 4)],
};

function favouritePits(position, habit) {
  let liked = sowingsFrom(position).map((sowing) => ({ pit: sowing.pit, liking: habit(sowing) }));
  for (const place of liked[0].liking.keys()) {
    const most = Math.max(...liked.map(({ liking }) => liking[place]));
    liked = liked.filter(({ liking }) => liking[place] === most);
  }
  return liked.map(({ pit }) => pit);
}

function craftySight({ counts }) {
  const isLate = 3 * seedsInPlay(counts) < 2 * counts.reduce((sum, seeds) => sum + seeds);
  return isLate ? SIGHTS.sharp : SIGHTS.normal;
}

/** Return the pits that a level is equally happy to sow, when it has no whim. */
export function candidatePits(position, level) {
  if (position.rules === "oware") return favouritePits(position, OWARE_HABITS[level]);
  const isBlind = hasRelays(position.rules) && BLIND_TO_RELAYS.includes(level);
  const seen = isBlind ? { ...position, rules: "no-capture" } : position;
  if (level in HABITS) return favouritePits(seen, HABITS[level]);
  return bestInSight(seen, level === "crafty" ? craftySight(seen) : SIGHTS[level]);
}

/** The chance that a level picks any pit without looking. */
export const whimOf = (rules, level) => (rules === "oware" ? OWARE_WHIMS : WHIMS)[level] ?? 0;

export function choosePit(position, level, random = Math.random) {
  const legal = legalPits(position);
  const pits = legal.length === 1 || random() < whimOf(position.rules, level) ? legal : candidatePits(position, level);
  return pits[Math.floor(random() * pits.length)];
}
