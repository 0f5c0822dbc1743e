"""A position, and the rule that leads from one to the next."""

from dataclasses import dataclass
from typing import Self

from .board import HOLES, MAX_SEEDS, PITS, Side, facing
from .errors import IllegalPitError, NotationError
from .notation import parse_counts
from .sowing import Sowing


@dataclass(frozen=True, slots=True)
class Position:
    """The seeds in each hole and the side to move. A finished position is always swept."""

    counts: tuple[int, ...]
    to_move: Side = Side.SOUTH

    def __post_init__(self) -> None:
        # The compiled search does not check its indexes, so no impossible position may exist.
        counts = self.counts
        if len(counts) != HOLES or min(counts) < 0:
            raise NotationError("A position has 14 counts, none of them negative.")
        if sum(counts) > MAX_SEEDS:
            raise NotationError(
                f"That is {sum(counts)} seeds, but a board holds at most {MAX_SEEDS}."
            )
        if not (any(counts[:6]) and any(counts[7:13])):
            empty = (0,) * 6
            object.__setattr__(self, "counts", (*empty, sum(counts[:7]), *empty, sum(counts[7:])))

    @classmethod
    def start(cls, seeds: int = 4, first: Side = Side.SOUTH) -> Self:
        """Return the opening position, with `seeds` in every pit."""
        if not 1 <= seeds <= MAX_SEEDS // 12:
            raise NotationError(f"A game starts with 1 to 6 seeds a pit, not {seeds}.")
        return cls(((seeds,) * 6 + (0,)) * 2, first)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read notation such as `4,4,4,4,4,4,0,4,4,4,4,4,4,0,s`."""
        return cls(*parse_counts(text))

    def __str__(self) -> str:
        return f"{','.join(map(str, self.counts))},{self.to_move}"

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

    def legal_pits(self) -> list[int]:
        return [pit for pit, seeds in enumerate(self.row(self.to_move), 1) if seeds]

    def swapped(self) -> "Position":
        """Return the same position with the seats exchanged."""
        return Position(self.counts[7:] + self.counts[:7], self.to_move.other)

    def sow(self, pit: int) -> Sowing:
        """Sow one of the mover's pits, or raise IllegalPitError saying why it cannot be."""
        if self.is_over:
            raise IllegalPitError("The game is over.")
        if pit not in PITS:
            raise IllegalPitError(f"There is no pit {pit}. Pits go from 1 to 6.")
        side = self.to_move
        own_store, other_store = side.store, side.other.store
        counts = list(self.counts)
        hole = side.row[pit - 1]
        in_hand, counts[hole] = counts[hole], 0
        if not in_hand:
            raise IllegalPitError(f"Pit {pit} is empty.")

        path: list[int] = []
        while len(path) < in_hand:
            hole = (hole + 1) % HOLES
            if hole != other_store:
                counts[hole] += 1
                path.append(hole)

        captured = 0
        if hole in side.row and counts[hole] == 1 and counts[facing(hole)]:
            captured = 1 + counts[facing(hole)]
            counts[hole] = counts[facing(hole)] = 0
            counts[own_store] += captured

        after = Position(tuple(counts), side if hole == own_store else side.other)
        swept = (after.counts[6] - counts[6], after.counts[13] - counts[13])
        return Sowing(self, pit, tuple(path), captured, swept, after)
