"""The whole best turn from a position, which stays the same while it is followed."""

from dataclasses import dataclass

from django.utils.translation import ngettext

from games.engine import Position, Sowing, replay
from games.engine.turns import Line, turns_of
from games.requests import Request

from . import library
from .reasons.hauls import haul


@dataclass(frozen=True, slots=True)
class Advice:
    line: list[Sowing]
    """The whole turn, and best play after it as far as that is known."""
    is_proven: bool
    is_pending: bool
    """Whether a worker would find more, of this position or one within the turn."""

    @property
    def turn(self) -> Line:
        return turns_of(self.line)[0] if self.line else []

    @property
    def what_it_stores(self) -> str:
        """Say what the turn comes to, under rules where nobody could tell by looking."""
        if not self.line or not self.line[0].before.rule_set.has_relays:
            return ""
        if not (seeds := haul(self.turn)):
            return ""
        words = ngettext("That stores %(seeds)s seed.", "That stores %(seeds)s seeds.", seeds)
        return words % {"seeds": seeds}


def advise(request: Request, position: Position, found: library.Found) -> Advice:
    """Choose each pit of the turn as the page of its own position will.

    The line that was `found` would not do: it may stop mid-turn, or hold a shallower guess.
    """
    begun: list[Sowing] = []
    pits = found.analysis.line
    is_exact = found.analysis.exact
    is_proven = is_exact
    is_pending = found.is_pending
    while pits and (sowing := position.sow(pits[0])).goes_again:
        begun.append(sowing)
        position = sowing.after
        if is_exact and len(pits) > 1:
            # Another proof may have chosen another of two equal pits.
            pits = _proven_line(position) or pits[1:]
            continue
        # One search at a time, so that a long turn does not fill its visitor's share of the queue.
        ahead = library.look_ahead(request, position, may_queue=not is_pending)
        pits = ahead.analysis.line
        is_exact = ahead.analysis.exact
        is_proven = is_proven and is_exact
        is_pending = is_pending or ahead.is_pending
    return Advice(begun + replay(position, pits), is_proven, is_pending)


def _proven_line(position: Position) -> tuple[int, ...]:
    found = library.stored([position]).get(position)
    return found.analysis.line if found and found.analysis.exact else ()
