"""The kinds of mistake, and one reason put into words."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.display import Voice, in_a_row
from games.display.voice import chain_of
from games.engine import Side, Sowing
from games.engine.turns import Line, turns_of

from . import wording

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Fault(StrEnum):
    # In this turn or the reply.
    TOO_LATE = auto()
    MISSED_CAPTURE = auto()
    MISSED_CHAIN = auto()
    MISSED_FREE_TURN = auto()
    SPOILED_FREE_TURN = auto()
    ALLOWED_CAPTURE = auto()
    GAVE_FREE_TURNS = auto()
    SENT_SEEDS = auto()
    MISSED_HAUL = auto()
    ALLOWED_HAUL = auto()
    MISSED_CHAIN_OF_PITS = auto()
    ALLOWED_CHAIN_OF_PITS = auto()
    NO_DEFENCE = auto()
    UNFED_ROW = auto()
    # In the endgame.
    TOO_SOON = auto()
    FED_ROW = auto()
    BROKE_PILE = auto()
    # At one moment of a line.
    LATER_CAPTURE = auto()
    LATER_CHAIN = auto()
    NO_CAPTURE_SET_UP = auto()
    NO_CHAIN_SET_UP = auto()
    # Over the whole of both lines.
    GAVE_LEFTOVERS = auto()
    FEWER_LEFTOVERS = auto()
    MORE_CAPTURES_ALLOWED = auto()
    FEWER_CAPTURES = auto()
    MORE_FREE_TURNS_GIVEN = auto()
    FEWER_FREE_TURNS = auto()

    @property
    def label(self) -> "StrOrPromise":
        """What the kind of mistake is called."""
        return _LABELS[self]


_LABELS = {
    Fault.TOO_LATE: _("Ending the game too late"),
    Fault.MISSED_CAPTURE: _("Missing a capture"),
    Fault.MISSED_CHAIN: _("Missing a chain of free turns"),
    Fault.MISSED_FREE_TURN: _("Missing a free turn"),
    Fault.SPOILED_FREE_TURN: _("Spoiling a free turn"),
    Fault.ALLOWED_CAPTURE: _("Allowing a capture"),
    Fault.GAVE_FREE_TURNS: _("Giving away free turns"),
    Fault.SENT_SEEDS: _("Sending seeds across"),
    Fault.MISSED_HAUL: _("Missing a richer turn"),
    Fault.ALLOWED_HAUL: _("Allowing a rich turn"),
    Fault.MISSED_CHAIN_OF_PITS: _("Missing a chain of captures"),
    Fault.ALLOWED_CHAIN_OF_PITS: _("Allowing a chain of captures"),
    Fault.NO_DEFENCE: _("Leaving a row without a defence"),
    Fault.UNFED_ROW: _("Letting a row go unfed"),
    Fault.TOO_SOON: _("Running out of seeds too soon"),
    Fault.FED_ROW: _("Feeding a hungry row"),
    Fault.BROKE_PILE: _("Breaking up a big pile"),
    Fault.LATER_CAPTURE: _("Not seeing a capture coming"),
    Fault.LATER_CHAIN: _("Not seeing free turns coming"),
    Fault.NO_CAPTURE_SET_UP: _("Not setting up a capture"),
    Fault.NO_CHAIN_SET_UP: _("Not setting up free turns"),
    Fault.GAVE_LEFTOVERS: _("Giving away the leftover seeds"),
    Fault.FEWER_LEFTOVERS: _("Not saving seeds for the end"),
    Fault.MORE_CAPTURES_ALLOWED: _("Allowing captures later on"),
    Fault.FEWER_CAPTURES: _("Missing captures later on"),
    Fault.MORE_FREE_TURNS_GIVEN: _("Giving away free turns later on"),
    Fault.FEWER_FREE_TURNS: _("Missing free turns later on"),
}
_ALLOWED = {
    Fault.ALLOWED_CAPTURE: wording.LET_CAPTURE,
    Fault.GAVE_FREE_TURNS: wording.GAVE_TURNS,
    Fault.ALLOWED_HAUL: wording.LET_STORE,
    Fault.ALLOWED_CHAIN_OF_PITS: wording.LET_CAPTURE,
}
_MISSED = {
    Fault.TOO_LATE: wording.TIME_TO_END,
    Fault.MISSED_CAPTURE: wording.LEADS_TO_CAPTURE,
    Fault.MISSED_CHAIN: wording.LEADS_TO_CHAIN,
    Fault.MISSED_FREE_TURN: wording.GIVES_FREE_TURN,
    Fault.SPOILED_FREE_TURN: wording.SPOILED,
    Fault.MISSED_HAUL: wording.LEADS_TO_HAUL,
    Fault.MISSED_CHAIN_OF_PITS: wording.LEADS_TO_CAPTURE,
}
_LEFT_OPEN = {Fault.NO_DEFENCE: wording.NO_DEFENCE, Fault.UNFED_ROW: wording.UNFED}
_IN_SIGHT = {*_MISSED, *_ALLOWED, *_LEFT_OPEN, Fault.SENT_SEEDS}
_AFTER_THE_SOWING = {
    *_ALLOWED,
    *_LEFT_OPEN,
    Fault.SENT_SEEDS,
    Fault.TOO_SOON,
    Fault.LATER_CAPTURE,
    Fault.LATER_CHAIN,
    Fault.GAVE_LEFTOVERS,
    Fault.MORE_CAPTURES_ALLOWED,
    Fault.MORE_FREE_TURNS_GIVEN,
}


@dataclass(frozen=True, slots=True)
class Reason:
    fault: Fault
    pit: int
    """The best pit that the reason is about."""
    count: int = 0
    """Seeds, or free turns."""
    instead: int = 0
    """The smaller number that `count` is set against, as the other pit has it."""
    moves: int = 0
    """How many sowings after the first of its line the thing happens."""
    pits: int = 0
    """How many pits a capture in Oware takes."""

    @property
    def is_in_sight(self) -> bool:
        """Whether it can be seen within two turns. Any other is played, and not told."""
        return self.fault in _IN_SIGHT

    def shown_by(self, worse: Line, better: Line) -> Line:
        """Return the whole turns, of one line or the other, in which the thing happens."""
        turns = turns_of(worse if self.fault in _AFTER_THE_SOWING else better)
        if self.fault in _LEFT_OPEN:
            turns = turns[:4]
        elif self.is_in_sight:
            turns = turns[: 2 if self.fault in _ALLOWED else 1]
        shown: list[Sowing] = []
        for turn in turns:
            if self.moves and len(shown) > self.moves:
                break
            shown += turn
        return shown

    def words(self, voice: Voice, side: Side) -> str:
        """Tell a reason that is in sight. `side` is the one that made the mistake."""
        facts = {"pit": self.pit, "count": self.count, "instead": self.instead}
        contrast: StrOrPromise
        if self.fault in _ALLOWED:
            what = voice.say(_ALLOWED[self.fault], side.other, **facts)
            contrast = wording.CAN_KEEP_TO if self.instead else wording.CAN_AVOID
        elif self.fault in _LEFT_OPEN:
            what = _LEFT_OPEN[self.fault] % facts
            contrast = wording.CAN_KEEP_TO if self.instead else wording.CAN_AVOID
        elif self.fault is Fault.SENT_SEEDS:
            what = voice.say(wording.SENT, side.other, **facts)
            contrast = wording.SENDS_ONLY if self.instead else wording.SENDS_NONE
        else:
            what = _MISSED[self.fault] % facts
            contrast = wording.GETS_AT_MOST if self.instead else ""
        chain = chain_of(self.pits) if self.pits > 1 else ""
        return in_a_row(what, chain, contrast % facts)
