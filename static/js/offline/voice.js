// The words for what happens, as `games/display/voice.py` has them. Every sentence is the server's.

import { NORTH, SOUTH, hasRelays, holeOf, isInRow, ownerOf, sureWinner } from "../twin/rules.js";

export const inARow = (...sentences) => sentences.filter(Boolean).join(" ");

export class Voice {
  constructor(sentences, game) {
    this.sentences = sentences;
    this.you = game.computer ? SOUTH : null;
    // The isolates keep a right-to-left name from reordering the sentence around it.
    const nameOr = (nickname, seat) => (nickname ? `\u2068${nickname}\u2069` : sentences[seat]);
    this.names = [nameOr(game.south_name, "south"), nameOr(game.north_name, "north")];
    if (game.computer) this.names[NORTH] = sentences[game.computer];
  }

  /** A sentence may differ by whom it is about, and one with a number is given for every `count`. */
  say(key, { side = null, count, ...facts } = {}) {
    let sentence = this.sentences[key];
    if (side !== null) sentence = side === this.you ? sentence.you : sentence.named;
    if (count !== undefined) sentence = sentence[count];
    return sentence.replace(/\{(\w+)\}/g, (_, fact) => facts[fact] ?? this.names[side]);
  }

  preview(sowing) {
    const { captured, stored, remark, ending } = sowing;
    const last = sowing.path.at(-1);
    const side = ownerOf(last);
    let said = this.say(sowing.goesAgain ? "would_go_again" : "ends_in_store", { side });
    if (isInRow(last, side)) said = this.say("ends_in_pit", { side, pit: last - holeOf(side, 1) + 1 });
    if (captured) said = this.say("would_capture", { count: captured });
    return inARow(
      said,
      hasRelays(sowing.before.rules) && (stored ? this.say("would_store", { count: stored }) : this.say("stores_nothing")),
      remark && this.sentences.would_do[remark],
      ending && this.say(ending === "repetition" ? "would_repeat" : "would_end"),
    );
  }

  sowed({ side, pit }) {
    return this.say("sowed", { side, pit });
  }

  outcome({ side, captured, goesAgain }) {
    if (captured) return this.say("captured", { side, count: captured });
    return goesAgain ? this.say("goes_again", { side }) : "";
  }

  relay({ events, stored }) {
    const isRelay = events.filter(({ type }) => type === "lift").length > 1;
    return isRelay && stored ? this.say("relay_stored", { count: stored }) : "";
  }

  remark({ captures, remark }) {
    return captures.length > 1 ? this.say("chain_of", { count: captures.length }) : this.sentences.remarks[remark] ?? "";
  }

  sweep({ side, ending, events }) {
    const last = events.at(-1);
    if (ending === "more-than-half") return this.say("won_by_half", { side });
    if (ending in this.sentences.endings) return this.sentences.endings[ending];
    return last.type === "sweep" ? this.say("swept", { side: ownerOf(last.store), count: last.seeds }) : this.say("last_seed");
  }

  sureWin({ after, ending }) {
    const side = sureWinner(after.counts);
    return ending || side === null ? "" : this.say("sure_win", { side });
  }
}
