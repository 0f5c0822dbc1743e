"""A position. Its rule set decides what may happen in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from .board import HOLES, MAX_SEEDS, PITS, Side
from .errors import IllegalPitError, NotationError, gettext_noop
from .events import Sweep
from .notation import format_stores_last, parse_counts
from .outcome import Outcome
from .rule_sets.base import RuleSet
from .rules import Rules
from .sowing import Sowing


@dataclass(frozen=True, slots=True)
class Position:
    """The seeds in each hole, the side to move and the rules."""

    counts: tuple[int, ...]
    to_move: Side = Side.SOUTH
    rules: Rules = Rules.KALAH
    earlier: "tuple[Position, ...] | None" = field(default=None, compare=False, repr=False)
    """In a game, the positions before it that could come again. A lone position keeps none."""

    def __post_init__(self) -> None:
        # The compiled search does not check its indexes, so no impossible position may exist.
        counts = self.counts
        if len(counts) != HOLES or min(counts) < 0:
            message = gettext_noop("A position has 14 counts, none of them negative.")
            raise NotationError(message, "impossible_counts")
        if sum(counts) > MAX_SEEDS:
            message = gettext_noop("That is %(seeds)s seeds, but a board holds at most %(most)s.")
            params = {"seeds": sum(counts), "most": MAX_SEEDS}
            raise NotationError(message, "too_many_seeds", params)

    @classmethod
    def start(cls, seeds: int = 4, first: Side = Side.SOUTH, rules: str = Rules.KALAH) -> Self:
        """Return the opening position, with `seeds` in every pit."""
        if not 1 <= seeds <= MAX_SEEDS // 12:
            message = gettext_noop("A game starts with 1 to 6 seeds a pit, not %(seeds)s.")
            raise NotationError(message, "impossible_start", {"seeds": seeds})
        return cls(((seeds,) * 6 + (0,)) * 2, first, Rules.named(rules))

    @classmethod
    def parse(cls, text: str, rules: str = Rules.KALAH) -> "Position":
        """Read `4,4,4,4,4,4,0,4,4,4,4,4,4,0,s` or `full_notation`. A finished one is swept."""
        named, written = Rules.split_off(text)
        chosen = named or Rules.named(rules)
        counts, to_move = parse_counts(written, with_dashes=chosen.rule_set.has_own_notation)
        position = cls(counts, to_move, chosen)
        return position.swept() if position.is_over else position

    def __str__(self) -> str:
        return f"{','.join(map(str, self.counts))},{self.to_move}"

    @property
    def full_notation(self) -> str:
        """The notation, after the name of any rules but Kalah."""
        return str(self) if self.rules.is_default else f"{self.rules} {self}"

    @property
    def as_text(self) -> str:
        """The notation for copying. It always names the rules, so no reader has to assume them."""
        if self.rule_set.has_own_notation:
            return f"{self.rules} {format_stores_last(self.counts, self.to_move)}"
        return f"{self.rules} {self}"

    @property
    def rule_set(self) -> RuleSet:
        return self.rules.rule_set

    def row(self, side: Side) -> tuple[int, ...]:
        return self.counts[side.store - 6 : side.store]

    def store(self, side: Side) -> int:
        return self.counts[side.store]

    def margin(self, side: Side) -> int:
        """Return how far this side's store is ahead of the other's."""
        return self.store(side) - self.store(side.other)

    @property
    def seeds_in_play(self) -> int:
        return sum(self.counts) - self.store(Side.SOUTH) - self.store(Side.NORTH)

    @property
    def opening_seeds(self) -> int | None:
        """The seeds in each pit, if this is how a game starts."""
        seeds = self.counts[0]
        return seeds if seeds and self.counts == ((seeds,) * 6 + (0,)) * 2 else None

    @property
    def sure_winner(self) -> Side | None:
        """The side with more than half of all seeds stored. At the end, None means a tie."""
        half = sum(self.counts) / 2
        if self.store(Side.SOUTH) > half:
            return Side.SOUTH
        return Side.NORTH if self.store(Side.NORTH) > half else None

    @property
    def is_over(self) -> bool:
        return self.rule_set.ending(self) is not None

    @property
    def outcome(self) -> Outcome | None:
        return self.rule_set.outcome(self)

    def legal_pits(self) -> list[int]:
        return [] if self.is_over else self.rule_set.legal_pits(self)

    def barred_pits(self) -> list[int]:
        """Return the mover's pits that have seeds, and still may not be sown."""
        legal = self.legal_pits()
        row = enumerate(self.row(self.to_move), 1)
        return [pit for pit, seeds in row if seeds and pit not in legal]

    def sow(self, pit: int) -> Sowing:
        """Sow one of the mover's pits, or raise IllegalPitError saying why it cannot be."""
        if pit not in self.legal_pits():
            raise self._why_illegal(pit)
        return self.rule_set.sow(self, pit)

    def in_a_game(self) -> "Position":
        """Return this position as one whose sowings remember what has been on the board."""
        is_needed = self.rule_set.positions_recur and self.earlier is None
        return replace(self, earlier=()) if is_needed else self

    def following(self, before: "Position") -> "Position":
        """Take over what `before` remembers. Once seeds have been stored, none of it can return."""
        if before.earlier is None:
            return self
        has_stored = self.seeds_in_play < before.seeds_in_play
        return replace(self, earlier=() if has_stored else (*before.earlier, before))

    def with_counts(self, counts: Sequence[int], to_move: Side) -> "Position":
        return Position(tuple(counts), to_move, self.rules)

    def swapped(self) -> "Position":
        """Return the same position with the seats exchanged."""
        return self.with_counts(self.counts[7:] + self.counts[:7], self.to_move.other)

    def sweeps(self) -> list[Sweep]:
        """Return the steps by which each side stores what is left in its row."""
        left = {side: sum(self.row(side)) for side in Side}
        return [Sweep(tuple(side.row), side.store, seeds) for side, seeds in left.items() if seeds]

    def swept(self) -> "Position":
        counts = [0] * HOLES
        for side in Side:
            counts[side.store] = self.store(side) + sum(self.row(side))
        return self.with_counts(counts, self.to_move)

    def _why_illegal(self, pit: int) -> IllegalPitError:
        if self.is_over:
            return IllegalPitError(gettext_noop("The game is over."), "game_over")
        if pit not in PITS:
            message = gettext_noop("There is no pit %(pit)s. Pits go from 1 to 6.")
            return IllegalPitError(message, "no_such_pit", {"pit": pit})
        if pit in self.barred_pits():
            message = gettext_noop("The other row is empty, and pit %(pit)s does not reach it.")
            return IllegalPitError(message, "does_not_feed", {"pit": pit})
        return IllegalPitError(gettext_noop("Pit %(pit)s is empty."), "empty_pit", {"pit": pit})
