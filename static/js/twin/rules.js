// The twin of `games/engine`, for play with no server. Tests hold the two equal, event for event.
//
// A position is `{ rules, counts, side, earlier }`. Holes count from 0 as in the notation, and a
// side is 0 for South or 1 for North. `earlier` has the positions that would now be a repetition.

export const SOUTH = 0;
export const NORTH = 1;
export const PITS = [1, 2, 3, 4, 5, 6];
const HOLES = 14;

export const holeOf = (side, pit) => 7 * side + pit - 1;
export const storeOf = (side) => 7 * side + 6;
export const rowOf = (side) => PITS.map((pit) => holeOf(side, pit));
export const ownerOf = (hole) => (hole < 7 ? SOUTH : NORTH);
export const isInRow = (hole, side) => ownerOf(hole) === side && hole !== storeOf(side);
export const marginOf = (counts, side) => counts[storeOf(side)] - counts[storeOf(1 - side)];
export const notationOf = ({ counts, side }) => `${counts.join()},${"sn"[side]}`;
export const hasRelays = (rules) => rules === "avalanche";
export const positionsRecur = (rules) => rules === "oware";

export function parse(text, rules) {
  const words = text.split(",");
  return { rules, counts: words.slice(0, HOLES).map(Number), side: "sn".indexOf(words[HOLES]), earlier: [] };
}

export function seedsInRow(counts, side) {
  let seeds = 0;
  for (let hole = holeOf(side, 1); hole < storeOf(side); hole++) seeds += counts[hole];
  return seeds;
}

export const seedsInPlay = (counts) => seedsInRow(counts, SOUTH) + seedsInRow(counts, NORTH);

/** Return the side with more than half of all seeds stored, or null. At the end, null is a tie. */
export function sureWinner(counts) {
  const lead = marginOf(counts, SOUTH);
  if (Math.abs(lead) <= seedsInPlay(counts)) return null;
  return lead > 0 ? SOUTH : NORTH;
}

/** In Oware an empty row must be fed. */
function sowablePits({ rules, counts, side }) {
  const mustFeed = rules === "oware" && seedsInRow(counts, 1 - side) === 0;
  return PITS.filter((pit) => counts[holeOf(side, pit)] > (mustFeed ? 6 - pit : 0));
}

/** Say why the game is over, or return null if it goes on. */
export function endingOf(position) {
  const { rules, counts, earlier } = position;
  if (rules !== "oware") return seedsInRow(counts, SOUTH) && seedsInRow(counts, NORTH) ? null : "empty-row";
  if (sureWinner(counts) !== null) return "more-than-half";
  if (sowablePits(position).length === 0) return "cannot-feed";
  return earlier.includes(notationOf(position)) ? "repetition" : null;
}

export const legalPits = (position) => (endingOf(position) ? [] : sowablePits(position));

/** Return the mover's pits that have seeds, and still may not be sown. */
export function barredPits(position) {
  const legal = legalPits(position);
  return PITS.filter((pit) => position.counts[holeOf(position.side, pit)] && !legal.includes(pit));
}

/** Lift a pit's seeds, drop them one by one, and return the hole of the last. */
function scatter(rules, counts, side, from, events) {
  let seeds = counts[from];
  events?.push({ type: "lift", hole: from, seeds });
  counts[from] = 0;
  const theirStore = storeOf(1 - side);
  const isOware = rules === "oware";
  let hole = from;
  while (seeds > 0) {
    hole = hole === HOLES - 1 ? 0 : hole + 1;
    if (hole === theirStore || (isOware && (hole === storeOf(side) || hole === from))) continue;
    counts[hole] += 1;
    seeds -= 1;
    events?.push({ type: "drop", hole });
  }
  return hole;
}

function gather(type, counts, pits, side, events) {
  let seeds = 0;
  for (const hole of pits) {
    seeds += counts[hole];
    counts[hole] = 0;
  }
  counts[storeOf(side)] += seeds;
  events?.push({ type, pits, store: storeOf(side), seeds });
}

const isTwoOrThree = (seeds) => seeds === 2 || seeds === 3;

/** A chain that would take every seed of their row is a grand slam, and takes none. */
function captureChain(counts, side, last, events) {
  const chain = [];
  for (let hole = last; hole >= 0 && isInRow(hole, 1 - side) && isTwoOrThree(counts[hole]); hole--) chain.push(hole);
  const isGrandSlam = chain.reduce((seeds, hole) => seeds + counts[hole], 0) === seedsInRow(counts, 1 - side);
  if (!isGrandSlam) chain.forEach((hole) => gather("capture", counts, [hole], side, events));
}

function captureFacing(rules, counts, side, last, events) {
  if (!isInRow(last, side) || counts[last] !== 1) return;
  const facing = 12 - last;
  if (counts[facing]) gather("capture", counts, [last, facing], side, events);
  else if (rules === "empty-capture") gather("capture", counts, [last], side, events);
}

/** Change `counts` as a legal pit does before any final sweep, and return the side to move next. */
export function moveSeeds(rules, counts, side, pit, events = null) {
  let last = scatter(rules, counts, side, holeOf(side, pit), events);
  while (hasRelays(rules) && last !== storeOf(side) && counts[last] > 1) last = scatter(rules, counts, side, last, events);
  if (rules === "oware") captureChain(counts, side, last, events);
  if (rules === "kalah" || rules === "empty-capture") captureFacing(rules, counts, side, last, events);
  return last === storeOf(side) ? side : 1 - side;
}

/** Name what a sowing did not do, though a watcher would expect it to. */
function remarkOn({ rules, counts, side }, path, captured) {
  if (rules !== "oware") return null;
  const last = path.at(-1);
  const made = counts[last] + path.filter((hole) => hole === last).length;
  if (isInRow(last, 1 - side) && isTwoOrThree(made) && !captured) return "spared_the_row";
  return path.length >= 2 * PITS.length ? "skipped_its_pit" : null;
}

/** Sow a legal pit, and return the account of it. If the game ends, each side stores its own row. */
export function sow(before, pit) {
  const { rules, side } = before;
  const counts = [...before.counts];
  const events = [];
  const next = moveSeeds(rules, counts, side, pit, events);
  const path = events.filter(({ type }) => type === "drop").map(({ hole }) => hole);
  const captures = events.filter(({ type }) => type === "capture");
  const captured = captures.reduce((sum, { seeds }) => sum + seeds, 0);
  const stored = counts[storeOf(side)] - before.counts[storeOf(side)];

  const earlier = positionsRecur(rules) && !captured ? [...before.earlier, notationOf(before)] : [];
  const after = { rules, counts, side: next, earlier };
  const ending = endingOf(after);
  for (const owner of ending ? [SOUTH, NORTH] : []) {
    if (seedsInRow(counts, owner)) gather("sweep", counts, rowOf(owner), owner, events);
  }
  const goesAgain = next === side && !ending;
  const remark = remarkOn(before, path, captured);
  return { before, side, pit, origin: holeOf(side, pit), events, path, captures, captured, stored, after, ending, goesAgain, remark };
}

/** `pits` is a game's text. */
export function replay(start, pits) {
  const sowings = [];
  for (const pit of pits) sowings.push(sow(sowings.at(-1)?.after ?? start, Number(pit)));
  return sowings;
}
