"""A position, and the sowing that leads from one to the next."""

from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from typing import Self

from .board import HOLES, MAX_SEEDS, PITS, Side
from .errors import IllegalPitError, NotationError, gettext_noop
from .events import Capture, Drop, Event, Lift, Sweep
from .notation import parse_counts
from .outcome import Ending, Outcome
from .rules import Rules
from .sowing import Sowing


@dataclass(frozen=True, slots=True)
class Position:
    """The seeds in each hole, the side to move and the rules. A finished one is always swept."""

    counts: tuple[int, ...]
    to_move: Side = Side.SOUTH
    rules: Rules = Rules.KALAH

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            object.__setattr__(self, "rules", Rules.named(self.rules))
        # The compiled search does not check its indexes, so no impossible position may exist.
        counts = self.counts
        if len(counts) != HOLES or min(counts) < 0:
            message = gettext_noop("A position has 14 counts, none of them negative.")
            raise NotationError(message, "impossible_counts")
        if sum(counts) > MAX_SEEDS:
            message = gettext_noop("That is %(seeds)s seeds, but a board holds at most %(most)s.")
            params = {"seeds": sum(counts), "most": MAX_SEEDS}
            raise NotationError(message, "too_many_seeds", params)
        if not (any(counts[:6]) and any(counts[7:13])):
            empty = (0,) * 6
            object.__setattr__(self, "counts", (*empty, sum(counts[:7]), *empty, sum(counts[7:])))

    @classmethod
    def start(cls, seeds: int = 4, first: Side = Side.SOUTH, rules: str = Rules.KALAH) -> Self:
        """Return the opening position, with `seeds` in every pit."""
        if not 1 <= seeds <= MAX_SEEDS // 12:
            message = gettext_noop("A game starts with 1 to 6 seeds a pit, not %(seeds)s.")
            raise NotationError(message, "impossible_start", {"seeds": seeds})
        return cls(((seeds,) * 6 + (0,)) * 2, first, Rules.named(rules))

    @classmethod
    def parse(cls, text: str, rules: str = Rules.KALAH) -> Self:
        """Read notation such as `4,4,4,4,4,4,0,4,4,4,4,4,4,0,s`, or `full_notation`."""
        named, counts = Rules.split_off(text)
        return cls(*parse_counts(counts), named or Rules.named(rules))

    def __str__(self) -> str:
        return f"{','.join(map(str, self.counts))},{self.to_move}"

    @property
    def full_notation(self) -> str:
        """The notation, after the name of any rules but Kalah."""
        return str(self) if self.rules is Rules.KALAH else f"{self.rules} {self}"

    @property
    def as_text(self) -> str:
        """The notation for copying. It always names the rules, so no reader has to assume them."""
        return f"{self.rules} {self}"

    def row(self, side: Side) -> tuple[int, ...]:
        return self.counts[side.store - 6 : side.store]

    def store(self, side: Side) -> int:
        return self.counts[side.store]

    def margin(self, side: Side) -> int:
        """Return how far this side's store is ahead of the other's."""
        return self.store(side) - self.store(side.other)

    @property
    def seeds_in_play(self) -> int:
        return sum(self.counts) - self.counts[6] - self.counts[13]

    @property
    def is_over(self) -> bool:
        return not any(self.counts[:6])

    @property
    def sure_winner(self) -> Side | None:
        """The side with more than half of all seeds stored. At the end, None means a tie."""
        total = sum(self.counts)
        if 2 * self.counts[6] > total:
            return Side.SOUTH
        return Side.NORTH if 2 * self.counts[13] > total else None

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(Ending.EMPTY_ROW, self.sure_winner) if self.is_over else None

    def legal_pits(self) -> list[int]:
        return [pit for pit, seeds in enumerate(self.row(self.to_move), 1) if seeds]

    def swapped(self) -> "Position":
        """Return the same position with the seats exchanged."""
        return Position(self.counts[7:] + self.counts[:7], self.to_move.other, self.rules)

    def sow(self, pit: int) -> Sowing:
        """Sow one of the mover's pits, or raise IllegalPitError saying why it cannot be."""
        self._check(pit)
        side, counts, last = self.to_move, list(self.counts), self.to_move.row[pit - 1]
        path: tuple[int, ...] = ()
        events: list[Event] = []

        # A relay always ends, as every 13 seeds that are dropped put one in the store.
        while not path or (last != side.store and self.rules.lifts_again(counts, last)):
            in_hand, counts[last] = counts[last], 0
            holes, steps = _round(side, last, in_hand)
            for hole in holes:
                counts[hole] += 1
            path, last = path + holes, holes[-1]
            events += steps

        captured = 0
        if pits := self.rules.captured_pits(counts, side, last):
            for hole in pits:
                captured, counts[hole] = captured + counts[hole], 0
            counts[side.store] += captured
            events.append(Capture(pits, side.store, captured))

        after = Position(tuple(counts), side if last == side.store else side.other, self.rules)
        swept = (after.counts[6] - counts[6], after.counts[13] - counts[13])
        if any(swept):
            owner = Side.SOUTH if swept[0] else Side.NORTH
            events.append(Sweep(tuple(owner.row), owner.store, sum(swept)))
        return Sowing(self, pit, path, captured, swept, after, tuple(events))

    def _check(self, pit: int) -> None:
        if self.is_over:
            raise IllegalPitError(gettext_noop("The game is over."), "game_over")
        if pit not in PITS:
            message = gettext_noop("There is no pit %(pit)s. Pits go from 1 to 6.")
            raise IllegalPitError(message, "no_such_pit", {"pit": pit})
        if not self.counts[self.to_move.row[pit - 1]]:
            raise IllegalPitError(gettext_noop("Pit %(pit)s is empty."), "empty_pit", {"pit": pit})


@cache
def _round(side: Side, pit: int, seeds: int) -> tuple[tuple[int, ...], tuple[Event, ...]]:
    """Return the holes that a pit's seeds fall into, passing the other store, and the events."""
    onward = (hole % HOLES for hole in count(pit + 1))
    holes = tuple(islice((hole for hole in onward if hole != side.other.store), seeds))
    return holes, (Lift(pit, seeds), *map(Drop, holes))
