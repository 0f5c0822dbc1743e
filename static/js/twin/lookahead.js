// The twin of `games/ai/kernel/lookahead.py`: alpha-beta on the seeds stored, in any Kalah.
// It visits the same positions in the same order, so a budget gives the same pits in both.

import { holeOf, legalPits, marginOf, moveSeeds, seedsInRow } from "./rules.js";

const BEYOND = 100;

class Lookahead {
  constructor(rules, nodes) {
    this.rules = rules;
    this.nodesLeft = nodes;
  }

  /** Return the sower's margin after a pit, and `depth` more sowings. */
  afterPit(counts, side, pit, depth, alpha, beta) {
    const after = counts.slice();
    if (moveSeeds(this.rules, after, side, pit) !== side) return -this.#best(after, 1 - side, depth, -beta, -alpha);
    // Without captures, chains are all that there is to see, so they use up no depth.
    return this.#best(after, side, this.rules === "no-capture" ? depth + 1 : depth, alpha, beta);
  }

  #best(counts, side, depth, alpha, beta) {
    const own = seedsInRow(counts, side);
    const other = seedsInRow(counts, 1 - side);
    if (own === 0 || other === 0) return marginOf(counts, side) + own - other;
    this.nodesLeft -= 1;
    if (depth === 0 || this.nodesLeft < 0) return marginOf(counts, side);

    let best = -BEYOND;
    // Two passes from the store backwards: first the pits that go again, then the rest.
    for (let step = 0; step < 12 && best < beta; step++) {
      const pit = 6 - (step % 6);
      const seeds = counts[holeOf(side, pit)];
      if (seeds === 0 || (seeds + pit === 7) !== (step < 6)) continue;
      best = Math.max(best, this.afterPit(counts, side, pit, depth - 1, Math.max(alpha, best), beta));
    }
    return best;
  }
}

/** Return the pits that are best at the deepest depth that so many nodes finish. */
export function bestInSight(position, { sowings, nodes }) {
  const search = new Lookahead(position.rules, nodes);
  let chosen = [];
  for (let depth = 0; depth < sowings; depth++) {
    let best = -BEYOND;
    let found = [];
    for (const pit of legalPits(position).reverse()) {
      // The window opens just below the best so far, so that a tie is seen as one.
      const value = search.afterPit(position.counts, position.side, pit, depth, best - 1, BEYOND);
      if (value > best) found = [];
      best = Math.max(best, value);
      if (value === best) found.unshift(pit);
    }
    if (search.nodesLeft < 0 && chosen.length > 0) break;
    chosen = found;
  }
  return chosen;
}
