// What follows from a kept game, as `games/models/game.py` has it, and the games that come after it.

import { NORTH, SOUTH, hasRelays, legalPits, marginOf, parse, replay, sureWinner } from "../twin/rules.js";
import { opening } from "../twin/starts.js";

const ALL_PITS = 12;

const seedsOf = ({ counts }) => counts.reduce((sum, seeds) => sum + seeds);
export const newKey = () => crypto.randomUUID().replaceAll("-", "");

export class Game {
  /** `kept` is the game as it is stored, and `kit` what the server has said of the site. */
  constructor(kept, kit) {
    this.kept = kept;
    this.kit = kit;
    this.start = parse(kept.start, kept.rules);
    this.sowings = replay(this.start, kept.sowings);
    this.last = this.sowings.at(-1);
    this.position = this.last?.after ?? this.start;
    this.isOver = kept.finished_early || legalPits(this.position).length === 0;
    this.winner = sureWinner(this.position.counts);
    this.awaitsComputer = Boolean(kept.computer) && !this.isOver && this.position.side === NORTH;
    this.needsServer = Boolean(kept.computer) && !kit.offline_levels[kept.rules].includes(kept.computer);
    this.canSow = !this.isOver && !this.awaitsComputer;
    this.isAcross = !kept.computer && !kept.choices.side_by_side;
  }

  /** The number of sowings before the last one that a person chose, or -1. */
  get lastDecision() {
    return this.sowings.findLastIndex(({ side }) => side === SOUTH || !this.kept.computer);
  }

  get lastRealChoice() {
    return this.sowings.findLastIndex(({ side, before }) => side === SOUTH && legalPits(before).length > 1);
  }

  get isUnderWay() {
    return !this.isOver && this.lastDecision >= 0;
  }

  get isWorthKeeping() {
    return this.isUnderWay || (!this.isOver && this.kept.kind === "position");
  }

  get canFinishEarly() {
    return !this.isOver && this.winner !== null;
  }

  get turns() {
    const turns = [];
    for (const sowing of this.sowings) {
      if (turns.at(-1)?.[0].side === sowing.side) turns.at(-1).push(sowing);
      else turns.push([sowing]);
    }
    return turns;
  }

  /** The level above after a win, and the one below after losing by a quarter of all seeds. */
  get nextRung() {
    if (!this.isOver || this.kept.kind !== "computer" || this.needsServer) return undefined;
    const ladder = this.kit.offline_levels[this.kept.rules];
    const place = ladder.indexOf(this.kept.computer);
    if (this.winner === SOUTH) return ladder[place + 1];
    return 4 * marginOf(this.position.counts, NORTH) >= seedsOf(this.position) ? ladder[place - 1] : undefined;
  }

  /** Return the same game again, as it is stored: a shuffled row is drawn anew. */
  again(computer = this.kept.computer) {
    const { kind, rules, start, shuffle, south_name, north_name, choices } = this.kept;
    const same = { ...unplayed(choices), kind, computer, rules, start, shuffle, south_name, north_name };
    if (kind === "position") return same;
    const first = whoStarts(choices, rules, computer) === "alternate" ? this.nextToStart : this.start.side;
    const variant = { seeds: seedsOf(this.start) / ALL_PITS, start: shuffle };
    return { ...same, start: opening(variant, first, this.kit.fair_rows) };
  }

  get nextToStart() {
    return this.isOver || this.isUnderWay ? 1 - this.start.side : this.start.side;
  }
}

function unplayed(choices) {
  return { key: newKey(), sowings: "", base: "", used_undo: false, used_hints: false, finished_early: false, choices };
}

function whoStarts(choices, rules, computer) {
  return hasRelays(rules) && computer ? choices.avalanche_first : choices.first;
}

/** Return a game as the New game sheet asks for it. `last` is the one that it replaces. */
export function gameFrom(choices, variant, last, kit) {
  const computer = choices.opponent === "computer" ? choices.level : "";
  const first = { you: SOUTH, opponent: NORTH, alternate: last?.nextToStart ?? SOUTH }[whoStarts(choices, variant.rules, computer)];
  return {
    ...unplayed(choices),
    kind: choices.opponent,
    computer,
    rules: variant.rules,
    start: opening(variant, first, kit.fair_rows),
    shuffle: variant.start === "even" ? "" : variant.start,
    south_name: computer ? "" : choices.south_name.trim(),
    north_name: computer ? "" : choices.north_name.trim(),
  };
}
