"""What a puzzle is about, and which kinds of mistake each theme is practice against."""

from typing import TYPE_CHECKING

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from analysis.reasons import Fault

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Theme(TextChoices):
    FREE_TURN = "free-turn", _("Free turns")
    CHAIN = "chain", _("Chains")
    CAPTURE = "capture", _("Captures")
    DEFENCE = "defence", _("Defence")
    SACRIFICE = "sacrifice", _("Sacrifices")
    LAP = "lap", _("The lap")
    STARVING = "starving", _("Starving the row")
    COUNTING = "counting", _("Counting the end")

    @property
    def summary(self) -> "StrOrPromise":
        return _SUMMARIES[self]

    @property
    def hint(self) -> "StrOrPromise":
        return _HINTS[self]

    @classmethod
    def against(cls, fault: Fault) -> "Theme":
        return next(theme for theme, faults in _FAULTS.items() if fault in faults)


_SUMMARIES = {
    Theme.FREE_TURN: _("End in your store, and use the extra move."),
    Theme.CHAIN: _("Free turn after free turn, in the right order."),
    Theme.CAPTURE: _("Land in an empty pit, and take what faces it."),
    Theme.DEFENCE: _("See their capture coming, and stop it."),
    Theme.SACRIFICE: _("Give up a few seeds to get more."),
    Theme.LAP: _("Send a big pile right round the board."),
    Theme.STARVING: _("Let their row run out, and keep what is in yours."),
    Theme.COUNTING: _("A few moves are left, and every seed counts."),
}
_HINTS = {
    Theme.FREE_TURN: _("Look for a free turn."),
    Theme.CHAIN: _("Look for a longer chain of free turns."),
    Theme.CAPTURE: _("Look for a way to a big capture."),
    Theme.DEFENCE: _("Look at what they could capture."),
    Theme.SACRIFICE: _("Some seeds are worth giving up."),
    Theme.LAP: _("See where a big pile would end."),
    Theme.STARVING: _("Their row could run out first."),
    Theme.COUNTING: _("Count the moves to the end."),
}
_FAULTS = {
    Theme.FREE_TURN: {Fault.MISSED_FREE_TURN, Fault.FEWER_FREE_TURNS},
    Theme.CHAIN: {
        Fault.MISSED_CHAIN,
        Fault.SPOILED_FREE_TURN,
        Fault.MISSED_HAUL,
        Fault.ALLOWED_HAUL,
        Fault.NO_CHAIN_SET_UP,
        Fault.GAVE_FREE_TURNS,
        Fault.LATER_CHAIN,
        Fault.MORE_FREE_TURNS_GIVEN,
    },
    Theme.CAPTURE: {
        Fault.MISSED_CAPTURE,
        Fault.NO_CAPTURE_SET_UP,
        Fault.FEWER_CAPTURES,
        Fault.MISSED_CHAIN_OF_PITS,
    },
    Theme.DEFENCE: {
        Fault.ALLOWED_CAPTURE,
        Fault.LATER_CAPTURE,
        Fault.MORE_CAPTURES_ALLOWED,
        Fault.ALLOWED_CHAIN_OF_PITS,
        Fault.NO_DEFENCE,
    },
    Theme.STARVING: {
        Fault.SENT_SEEDS,
        Fault.FED_ROW,
        Fault.BROKE_PILE,
        Fault.FEWER_LEFTOVERS,
        Fault.UNFED_ROW,
    },
    Theme.COUNTING: {Fault.TOO_LATE, Fault.TOO_SOON, Fault.GAVE_LEFTOVERS},
}
