"""The kinds of mistake, and one reason put into words."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.display import Sentences, Voice, in_a_row
from games.engine import Side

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
}
_COMING = {Fault.LATER_CAPTURE: wording.COULD_CAPTURE, Fault.LATER_CHAIN: wording.COULD_CHAIN}
_NOT_SET_UP = {
    Fault.NO_CAPTURE_SET_UP: wording.COULD_CAPTURE,
    Fault.NO_CHAIN_SET_UP: wording.COULD_CHAIN,
}
_MORE_FOR_THEM = {
    Fault.GAVE_LEFTOVERS: wording.COULD_COLLECT,
    Fault.MORE_CAPTURES_ALLOWED: wording.COULD_CAPTURE_IN_ALL,
    Fault.MORE_FREE_TURNS_GIVEN: wording.COULD_GO_AGAIN_IN_ALL,
}
_LESS_FOR_ONESELF = {
    Fault.FEWER_LEFTOVERS: wording.BEST_COULD_COLLECT,
    Fault.FEWER_CAPTURES: wording.BEST_COULD_CAPTURE,
    Fault.FEWER_FREE_TURNS: wording.BEST_COULD_GO_AGAIN,
}
_MISSED = {
    Fault.TOO_LATE: wording.TIME_TO_END,
    Fault.MISSED_CAPTURE: wording.LEADS_TO_CAPTURE,
    Fault.MISSED_CHAIN: wording.LEADS_TO_CHAIN,
    Fault.MISSED_FREE_TURN: wording.GIVES_FREE_TURN,
    Fault.SPOILED_FREE_TURN: wording.SPOILED,
    Fault.MISSED_HAUL: wording.LEADS_TO_HAUL,
}
_ALONG_THE_LINE = {Fault.TOO_SOON, *_COMING, *_MORE_FOR_THEM, *_LESS_FOR_ONESELF}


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

    @property
    def is_along_the_line(self) -> bool:
        """Whether it tells what happens later in the best line after the sowing."""
        return self.fault in _ALONG_THE_LINE

    def words(self, voice: Voice, side: Side) -> str:
        """`side` is the one that made the mistake."""
        facts = {"pit": self.pit, "count": self.count, "instead": self.instead, "moves": self.moves}
        return in_a_row(
            *(
                voice.say(sentence[0], sentence[1], **facts)
                if isinstance(sentence, tuple)
                else sentence % facts
                for sentence in self._sentences(side)
            )
        )

    def _sentences(self, side: Side) -> list["StrOrPromise | tuple[Sentences, Side]"]:
        """A sentence about a side comes with that side."""
        fault = self.fault
        other = side.other
        if fault in _ALLOWED:
            prevents = wording.CAN_KEEP_TO if self.instead else wording.CAN_AVOID
            return [(_ALLOWED[fault], other), prevents]
        # Further on, it is so in one best line. The other side may have an equally good one.
        best_gives_less = wording.BEST_MAYBE_ONLY if self.instead else wording.BEST_MAYBE_NONE
        if fault in _COMING:
            return [wording.LOOK_AHEAD, (_COMING[fault], other), best_gives_less]
        if fault in _MORE_FOR_THEM:
            return [(_MORE_FOR_THEM[fault], other), best_gives_less]
        if fault in _NOT_SET_UP:
            return [wording.TRY_AND_LOOK_AHEAD, (_NOT_SET_UP[fault], side)]
        if fault in _LESS_FOR_ONESELF:
            contrast = wording.MAYBE_ONLY if self.instead else wording.MAYBE_NONE
            return [(_LESS_FOR_ONESELF[fault], side), contrast]
        match fault:
            case Fault.TOO_SOON:
                contrast = wording.BEST_MAYBE_ONLY if self.instead else wording.LASTS_LONGER
                return [(wording.LEAVES, other), contrast]
            case Fault.FED_ROW:
                return [(wording.FED, other), wording.COULD_RUN_OUT]
            case Fault.SENT_SEEDS:
                contrast = wording.SENDS_ONLY if self.instead else wording.SENDS_NONE
                return [(wording.SENT, other), contrast]
            case Fault.BROKE_PILE:
                return [wording.BROKE_PILE, (wording.COULD_KEEP_PILE, side)]
        return [_MISSED[fault], wording.GETS_AT_MOST] if self.instead else [_MISSED[fault]]
