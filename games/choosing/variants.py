"""What is chosen of a game besides who plays it: the rules, the seeds and the start."""

import random
from dataclasses import dataclass
from typing import Any, Self

from games.display import RULE_NAMES, RULE_SUMMARIES
from games.engine import PITS, Position, Rules, Side
from games.models import Game, Player, Start

from . import starts


@dataclass(frozen=True, slots=True)
class Variant:
    rules: Rules
    seeds: int
    start: Start

    @classmethod
    def of(cls, rules: Rules, seeds: int, start: Start) -> Self:
        """Rules with only one start get that, and the other two choices wait for other rules."""
        if only_seeds := rules.rule_set.only_seeds:
            return cls(rules, only_seeds, Start.EVEN)
        return cls(rules, seeds, start)

    @classmethod
    def chosen_by(cls, player: Player) -> Self:
        return cls.of(Rules(player.rules), player.seeds, Start(player.start))

    @classmethod
    def of_game(cls, game: Game) -> Self:
        """Take a game that did not begin from a position that was set up."""
        seeds = sum(game.start.counts) // (2 * len(PITS))
        return cls(Rules(game.rules), seeds, Start(game.shuffle or Start.EVEN))

    @property
    def is_possible(self) -> bool:
        has_fair_rows = (self.rules, self.seeds) == (starts.FAIR_RULES, starts.FAIR_SEEDS)
        return self.start is not Start.FAIR or has_fair_rows

    @property
    def rules_name(self) -> str:
        return str(RULE_NAMES[self.rules])

    @property
    def rules_summary(self) -> str:
        return str(RULE_SUMMARIES[self.rules])

    def opening(self, first: Side, random_seed: str) -> Position:
        """Return a first position. The same `random_seed` always gives the same row."""
        if self.start is Start.EVEN:
            return Position.start(self.seeds, first, self.rules)
        rng = random.Random(random_seed)
        if self.start is Start.FAIR:
            return starts.mirrored(rng.choice(starts.fair_rows()), first, self.rules)
        return starts.mirrored(starts.shuffled_row(self.seeds, rng), first, self.rules)

    def game(self, first: Side, random_seed: str, **fields: Any) -> Game:
        """Return an unsaved game that remembers how its row was drawn."""
        shuffle = "" if self.start is Start.EVEN else self.start.value
        return Game.starting_at(self.opening(first, random_seed), shuffle=shuffle, **fields)
