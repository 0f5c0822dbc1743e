"""The point of a puzzle: why its answer works, in one sentence."""

from dataclasses import dataclass
from enum import StrEnum, auto

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from games.engine import Side, Sowing
from games.engine.turns import Line, free_turns


class Idea(StrEnum):
    # Within one turn.
    CAPTURE = auto()
    FREE_TURNS_THEN_CAPTURE = auto()
    LAP = auto()
    FREE_TURNS_THEN_LAP = auto()
    LAST_SEEDS_TAKEN = auto()
    CHAIN = auto()
    RELAY_IN_A_CHAIN = auto()
    FREE_TURNS_THEN_RELAY = auto()
    # With their reply.
    DEFENCE = auto()
    TRAP = auto()
    CAPTURE_SET_UP = auto()
    LAP_SET_UP = auto()
    SACRIFICE_TO_CAPTURE = auto()
    SACRIFICE_TO_STARVE = auto()
    SACRIFICE_TO_END = auto()
    BEST_TRADE = auto()
    # To the end of the game.
    STARVE = auto()
    GO_OUT = auto()
    OUTLAST = auto()


_SENTENCES = {
    Idea.CAPTURE: ngettext_lazy(
        "Pit %(other)s ends in an empty pit, and captures %(count)s seed.",
        "Pit %(other)s ends in an empty pit, and captures %(count)s seeds.",
        "count",
    ),
    Idea.FREE_TURNS_THEN_CAPTURE: ngettext_lazy(
        "A free turn comes first, and then a capture of %(other)s.",
        "%(count)s free turns come first, and then a capture of %(other)s.",
        "count",
    ),
    Idea.LAP: ngettext_lazy(
        "Pit %(other)s goes right round the board, and captures %(count)s seed.",
        "Pit %(other)s goes right round the board, and captures %(count)s seeds.",
        "count",
    ),
    Idea.FREE_TURNS_THEN_LAP: ngettext_lazy(
        "A free turn comes first, and then a lap of the board that captures %(other)s.",
        "%(count)s free turns come first, and then a lap of the board that captures %(other)s.",
        "count",
    ),
    Idea.LAST_SEEDS_TAKEN: ngettext_lazy(
        "The capture empties their row, so you also keep the seed in yours.",
        "The capture empties their row, so you also keep the %(count)s seeds in yours.",
        "count",
    ),
    Idea.CHAIN: ngettext_lazy(
        "In this order, you get %(count)s free turn.",
        "In this order, you get %(count)s free turns in a row.",
        "count",
    ),
    Idea.RELAY_IN_A_CHAIN: ngettext_lazy(
        "Pit %(other)s sets off an avalanche that ends in your store, for a free turn.",
        "Pit %(other)s sets off an avalanche that ends in your store, for one of %(count)s free "
        "turns.",
        "count",
    ),
    Idea.FREE_TURNS_THEN_RELAY: ngettext_lazy(
        "A free turn comes first, and then an avalanche that stores %(other)s.",
        "%(count)s free turns come first, and then an avalanche that stores %(other)s.",
        "count",
    ),
    Idea.DEFENCE: ngettext_lazy(
        "Any pit but %(other)s would have let them capture %(count)s seed or more.",
        "Any pit but %(other)s would have let them capture %(count)s seeds or more.",
        "count",
    ),
    Idea.TRAP: _(
        "They can capture after any pit, but only pit %(other)s makes that a trap for them."
    ),
    Idea.CAPTURE_SET_UP: ngettext_lazy(
        "Pit %(other)s prepares a capture of %(count)s seed on your next turn.",
        "Pit %(other)s prepares a capture of %(count)s seeds on your next turn.",
        "count",
    ),
    Idea.LAP_SET_UP: ngettext_lazy(
        "Pit %(other)s prepares a lap of the board that captures %(count)s seed.",
        "Pit %(other)s prepares a lap of the board that captures %(count)s seeds.",
        "count",
    ),
    Idea.SACRIFICE_TO_CAPTURE: _(
        "You let them capture %(other)s, and capture %(count)s in return."
    ),
    Idea.SACRIFICE_TO_STARVE: _(
        "You let them capture %(other)s, but their row runs out and you keep your last %(count)s."
    ),
    Idea.SACRIFICE_TO_END: _(
        "You let them capture %(other)s, as you can still finish with %(count)s."
    ),
    Idea.BEST_TRADE: _(
        "You give up %(other)s to capture more. Only this way can you finish with %(count)s."
    ),
    Idea.STARVE: ngettext_lazy(
        "You send them no seeds, so their row runs out and you keep your last seed.",
        "You send them no seeds, so their row runs out and you keep your last %(count)s.",
        "count",
    ),
    Idea.GO_OUT: _("Count to the end: your row empties first, and it is %(count)s to %(other)s."),
    Idea.OUTLAST: _("Count to the end: their row empties first, and it is %(count)s to %(other)s."),
}


@dataclass(frozen=True, slots=True)
class Point:
    idea: Idea
    count: int
    other: int = 0
    """A pit, or a second number of seeds, as the idea's sentence has it."""

    @property
    def words(self) -> str:
        return _SENTENCES[self.idea] % {"count": self.count, "other": self.other}


def is_a_lap(sowing: Sowing) -> bool:
    """Whether one handful passes the whole of the other row, and comes back to its own."""
    return len(sowing.lifts) == 1 and sowing.side.row[0] in sowing.path


def is_a_rich_relay(sowing: Sowing) -> bool:
    return len(sowing.lifts) > 1 and (sowing.goes_again or sowing.stored > 1)


def point_of_turn(turn: Line) -> Point | None:
    """Tell what one whole turn of South's does, if it does anything worth telling."""
    last = turn[-1]
    free = free_turns(turn)
    if last.captured:
        if kept := last.swept_by(Side.SOUTH):
            return Point(Idea.LAST_SEEDS_TAKEN, kept)
        if is_a_lap(last) and free:
            return Point(Idea.FREE_TURNS_THEN_LAP, free, last.captured)
        if is_a_lap(last):
            return Point(Idea.LAP, last.captured, last.pit)
        if free:
            return Point(Idea.FREE_TURNS_THEN_CAPTURE, free, last.captured)
        return Point(Idea.CAPTURE, last.captured, last.pit)
    if relay := next(filter(is_a_rich_relay, turn[:free]), None):
        return Point(Idea.RELAY_IN_A_CHAIN, free, relay.pit)
    if free and is_a_rich_relay(last):
        return Point(Idea.FREE_TURNS_THEN_RELAY, free, last.stored)
    return Point(Idea.CHAIN, free) if free > 1 else None
