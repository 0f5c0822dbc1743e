"""Grading one sowing by the seeds that it cost its player."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.ai import Analysis, PitValue
from games.display import Note, Voice
from games.engine import Side, Sowing, replay
from games.engine.turns import Line

from . import sentences
from .costs import seeds_lost
from .reasons import Reason, why_worse

_GRADES = [(0, "best"), (1, "slip"), (3, "mistake")]
"""The most that a sowing of each grade costs. Beyond them it is a blunder."""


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

    @cached_property
    def analysis(self) -> Analysis:
        """The position before, with what the position after proves of the sown pit."""
        pits = {**self.before.pits, self.sowing.pit: PitValue(*self._kept)}
        if self.before.exact or pits == self.before.pits:
            return replace(self.before, pits=pits)
        # The proof may have overturned the estimate of which pit is best.
        value = max(pit.value for pit in pits.values())
        best = tuple(pit for pit in pits if pits[pit].value == value)
        line = self.before.line if self.before.line[0] in best else best[-1:]
        return replace(self.before, value=value, best=best, pits=pits, line=line)

    @property
    def is_forced(self) -> bool:
        return len(self.before.pits) == 1

    @property
    def exact(self) -> bool:
        return self.is_forced or (self.before.exact and self._kept[1])

    @property
    def cost(self) -> int:
        if self.sowing.pit in self.analysis.best:
            return 0
        if self.sowing.wins and not self.exact:
            return 0  # A guess at a bigger win is no reason to fault a sure one.
        fall = self.analysis.value - self.value
        # Two estimates this close say nothing about which pit is better.
        return seeds_lost(fall) if fall > (0 if self.before.exact else 2) else 0

    @property
    def grade(self) -> str:
        return next((grade for most, grade in _GRADES if self.cost <= most), "blunder")

    @property
    def changes_result(self) -> bool:
        return self.cost > 0 and _sign(self.analysis.value) != _sign(self.value)

    @cached_property
    def reason(self) -> Reason | None:
        return why_worse(self.sowing, self.analysis, self.after) if self.cost else None

    @property
    def headline(self) -> str:
        if self.is_forced:
            return _("The only pit")
        if not self.cost:
            return pgettext("a sowing's grade", "Best") if self.exact else _("Looks good")
        headline = sentences.PIT_COST if self.exact else sentences.PIT_SEEMS_TO_COST
        return headline % {"pit": self.sowing.pit, "count": self.cost}

    @property
    def is_plain_to_see(self) -> bool:
        return bool(self.reason and self.reason.is_in_sight)

    @property
    def better_line(self) -> Line:
        pit = self.reason.pit if self.reason else self.analysis.line[0]
        pits = self.analysis.line if pit == self.analysis.line[0] else [pit]
        return replay(self.sowing.before, pits)

    @property
    def line_that_shows_why(self) -> Line:
        if not self.reason:
            return self.better_line
        worse = [self.sowing, *replay(self.sowing.after, self.after.line if self.after else ())]
        return self.reason.shown_by(worse, self.better_line)

    def why(self, voice: Voice) -> str:
        side = self.sowing.side
        if not self.cost:
            return outlook(self.analysis.value, self.analysis.exact, side, voice)
        if self.reason and self.reason.is_in_sight:
            return self.reason.words(voice, side)
        if self.analysis.exact:
            return _("Pit %(pit)s was better.") % {"pit": self.better_line[0].pit}
        return _("Pit %(pit)s looks better.") % {"pit": self.better_line[0].pit}

    @property
    def notes(self) -> dict[int, Note]:
        """Tag the sown pit with its cost, and star the best."""
        spoken = _("the best pit") if self.analysis.exact else _("the pit that looks best")
        best = Note("★", spoken, "best" if self.analysis.exact else "best guess")
        notes = dict.fromkeys(self.analysis.best, best)
        if self.cost:
            style = "" if self.exact else "guess"
            notes[self.sowing.pit] = Note(signed(-self.cost, self.exact), self.tag, style)
        return notes

    @property
    def tag(self) -> str:
        if not self.cost:
            return (
                _("only pit") if self.is_forced else _("★ best") if self.exact else _("looks good")
            )
        tag = sentences.COST if self.exact else sentences.COST_ABOUT
        return tag % {"count": self.cost}

    @property
    def change(self) -> str:
        """Say how the result changed, if it did."""
        if not self.changes_result:
            return ""
        return str(sentences.TURNED[_sign(self.analysis.value), _sign(self.value), self.exact])


def _sign(value: int) -> int:
    return max(-1, min(value, 1))


def outlook(value: int, exact: bool, side: Side, voice: Voice) -> str:
    """Say who is ahead under best play, given the value for `side`."""
    if not value:
        return _("With best play it is a tie.") if exact else _("The game looks level.")
    leader = side if value > 0 else side.other
    return voice.say(sentences.WINS_BY if exact else sentences.SEEMS_AHEAD, leader, lead=abs(value))


def signed(value: int, exact: bool) -> str:
    number = f"{value:+}".replace("-", "−") if value else "0"
    return number if exact else f"≈{number}"


def pit_notes(analysis: Analysis) -> dict[int, Note]:
    """Tag each pit with the lead that it ends in, and star the best."""
    notes = {}
    for pit, found in analysis.pits.items():
        best = pit in analysis.best
        # Beside estimates, a pit's value may be proven while its being best is not.
        is_called_best = best and found.exact == analysis.exact
        spoken = sentences.PIT_TAGS[_sign(found.value), found.exact, is_called_best]
        text = signed(found.value, found.exact)
        styles = []
        if best:
            text = f"★ {text}"
            styles.append("best")
        if not found.exact:
            styles.append("guess")
        notes[pit] = Note(text, spoken % {"lead": abs(found.value)}, " ".join(styles))
    return notes
