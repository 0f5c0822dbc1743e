// The twin of `games/choosing/starts.py`: the position that a game begins with.

import { PITS, notationOf } from "./rules.js";

const pickFrom = (choices) => choices[Math.floor(Math.random() * choices.length)];

/** An uneven row with as many seeds as an even one. Each is as likely as any other. */
function shuffledRow(seeds) {
  const sizes = Array.from({ length: 2 * seeds - 1 }, (_, index) => index + 1);
  for (;;) {
    const row = PITS.map(() => pickFrom(sizes));
    if (row.reduce((sum, size) => sum + size) === seeds * PITS.length && new Set(row).size > 1) return row;
  }
}

/** Rules with only one start get that, whatever else was chosen. */
export const variantOf = ({ rules, seeds, start }) => (rules === "oware" ? { rules, seeds: 4, start: "even" } : { rules, seeds: Number(seeds), start });

export const isPossible = ({ rules, seeds, start }) => start !== "fair" || (rules === "kalah" && seeds === 4);

/** Return its notation. `fairRows` are those that the server has proven a tie. */
export function opening({ seeds, start }, side, fairRows) {
  let row = PITS.map(() => seeds);
  if (start === "shuffled") row = shuffledRow(seeds);
  if (start === "fair") row = pickFrom(fairRows);
  return notationOf({ counts: [...row, 0, ...row, 0], side });
}
