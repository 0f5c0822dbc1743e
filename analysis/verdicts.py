"""Grading one sowing by the seeds that it took off its player's final lead."""

from dataclasses import dataclass, replace
from functools import cached_property

from games.ai import Analysis, PitValue
from games.display import Note, Voice, seeds
from games.engine import Side, Sowing

from .reasons import Reason, why_worse

_GRADES = [(0, "best", "Best"), (2, "slip", "A small slip"), (6, "mistake", "A mistake")]


@dataclass(frozen=True)
class Verdict:
    sowing: Sowing
    before: Analysis
    after: Analysis | None

    @cached_property
    def _kept(self) -> tuple[int, bool]:
        """The sowing's value for its player, and whether that is proven."""
        pit = self.before.pits[self.sowing.pit]
        if not pit.exact and self.after and self.after.exact:
            same_side = self.sowing.after.to_move is self.sowing.side
            return (self.after.value if same_side else -self.after.value), True
        return pit.value, pit.exact

    @property
    def value(self) -> int:
        return self._kept[0]

    @property
    def analysis(self) -> Analysis:
        """The position before, with what the position after proves of the sown pit."""
        pits = {**self.before.pits, self.sowing.pit: PitValue(*self._kept)}
        return replace(self.before, pits=pits)

    @property
    def is_forced(self) -> bool:
        return len(self.before.pits) == 1

    @property
    def exact(self) -> bool:
        return self.is_forced or (self.before.exact and self._kept[1])

    @property
    def cost(self) -> int:
        if self.sowing.pit in self.before.best:
            return 0
        cost = self.before.value - self.value
        # Two estimates this close say nothing about which pit is better.
        return cost if cost > (0 if self.before.exact else 2) else 0

    @property
    def grade(self) -> str:
        return self._graded[0]

    @property
    def _graded(self) -> tuple[str, str]:
        fitting = ((grade, words) for most, grade, words in _GRADES if self.cost <= most)
        return next(fitting, ("blunder", "A big mistake"))

    @property
    def changes_result(self) -> bool:
        return self.cost > 0 and _sign(self.before.value) != _sign(self.value)

    @cached_property
    def reason(self) -> Reason | None:
        return why_worse(self.sowing, self.before, self.after) if self.cost else None

    @property
    def headline(self) -> str:
        if self.is_forced:
            return "The only pit"
        if not self.cost:
            return "Best" if self.exact else "Looks good"
        if not self.exact:
            return f"Seems to cost about {seeds(self.cost)}"
        return f"{self._graded[1]}: it cost {seeds(self.cost)}"

    @property
    def tag(self) -> str:
        if not self.cost:
            return "only pit" if self.is_forced else "★ best" if self.exact else "looks good"
        return f"cost {self.cost}" if self.exact else f"cost ≈{self.cost}"

    @property
    def change(self) -> str:
        """Say how the result changed, if it did."""
        if not self.changes_result:
            return ""
        was, became = (
            ("a loss", "a tie", "a win")[_sign(v) + 1] for v in (self.before.value, self.value)
        )
        return f"It {'turned' if self.exact else 'probably turned'} {was} into {became}."


def _sign(value: int) -> int:
    return (value > 0) - (value < 0)


def outlook(value: int, exact: bool, side: Side, voice: Voice) -> str:
    """Say who is ahead under best play, given the value for `side`."""
    leader = side if value > 0 else side.other
    if not exact:
        if not value:
            return "It looks even."
        return f"{voice.does(leader, 'seem', 'seems')} about {abs(value)} ahead."
    if not value:
        return "With best play it is a tie."
    wins = "win" if leader is voice.you else "wins"
    return f"With best play {voice.within(leader)} {wins} by {abs(value)}."


def signed(value: int, exact: bool) -> str:
    number = f"{value:+}".replace("-", "−") if value else "0"
    return number if exact else f"≈{number}"


def pit_notes(analysis: Analysis) -> dict[int, Note]:
    """Tag each pit with the lead that it ends in, and star the best."""
    notes = {}
    for pit, found in analysis.pits.items():
        best = pit in analysis.best
        ends = f"ends {abs(found.value)} {'ahead' if found.value > 0 else 'behind'}"
        spoken = [ends if found.value else "ends level", "proven" if found.exact else "an estimate"]
        notes[pit] = Note(
            ("★ " if best else "") + signed(found.value, found.exact),
            ", ".join(spoken + ["best"] * best),
            " ".join(["best"] * best + ["guess"] * (not found.exact)),
        )
    return notes
