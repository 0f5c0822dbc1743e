"""What is said of a side: a whole sentence for each role that it may have.

Other languages conjugate, decline and order these differently, so none is built from parts.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext_lazy

from games.engine import Ending, Remark

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Role(Enum):
    """Who a side is to the viewer."""

    YOU = auto()
    FRIEND = auto()
    OTHER_SIDE = auto()
    """Nobody in particular, as in a lesson."""
    NAMED = auto()
    """A nickname, a computer, or a seat such as South. Its sentences get `name`."""


Sentences = Mapping[Role, "StrOrPromise"]
"""A role that cannot arise where a sentence is used may be left out. NAMED stands in for it."""

NAME: Sentences = {
    Role.YOU: _("You"),
    Role.FRIEND: _("Your friend"),
    Role.OTHER_SIDE: _("The other side"),
    Role.NAMED: "%(name)s",
}
PLATE: Sentences = {**NAME, Role.FRIEND: _("Friend")}
TURN: Sentences = {
    Role.YOU: _("Your turn"),
    Role.FRIEND: _("Your friend’s turn"),
    Role.OTHER_SIDE: _("The other side’s turn"),
    Role.NAMED: _("%(name)s’s turn"),
}
PIT: Sentences = {
    Role.YOU: ngettext_lazy(
        "Your pit %(pit)s, %(seeds)s seed", "Your pit %(pit)s, %(seeds)s seeds", "seeds"
    ),
    Role.FRIEND: ngettext_lazy(
        "Your friend’s pit %(pit)s, %(seeds)s seed",
        "Your friend’s pit %(pit)s, %(seeds)s seeds",
        "seeds",
    ),
    Role.OTHER_SIDE: ngettext_lazy(
        "The other side’s pit %(pit)s, %(seeds)s seed",
        "The other side’s pit %(pit)s, %(seeds)s seeds",
        "seeds",
    ),
    Role.NAMED: ngettext_lazy(
        "%(name)s’s pit %(pit)s, %(seeds)s seed", "%(name)s’s pit %(pit)s, %(seeds)s seeds", "seeds"
    ),
}
STORE: Sentences = {
    Role.YOU: ngettext_lazy("Your store, %(seeds)s seed", "Your store, %(seeds)s seeds", "seeds"),
    Role.FRIEND: ngettext_lazy(
        "Your friend’s store, %(seeds)s seed", "Your friend’s store, %(seeds)s seeds", "seeds"
    ),
    Role.OTHER_SIDE: ngettext_lazy(
        "The other side’s store, %(seeds)s seed", "The other side’s store, %(seeds)s seeds", "seeds"
    ),
    Role.NAMED: ngettext_lazy(
        "%(name)s’s store, %(seeds)s seed", "%(name)s’s store, %(seeds)s seeds", "seeds"
    ),
}
ENDS_IN_PIT: Sentences = {
    Role.YOU: _("Ends in your pit %(pit)s."),
    Role.FRIEND: _("Ends in your friend’s pit %(pit)s."),
    Role.OTHER_SIDE: _("Ends in the other side’s pit %(pit)s."),
    Role.NAMED: _("Ends in %(name)s’s pit %(pit)s."),
}
ENDS_IN_STORE: Sentences = {
    Role.YOU: _("Ends in your store."),
    Role.FRIEND: _("Ends in your friend’s store."),
    Role.OTHER_SIDE: _("Ends in the other side’s store."),
    Role.NAMED: _("Ends in %(name)s’s store."),
}
WOULD_GO_AGAIN: Sentences = {
    Role.YOU: _("Ends in your store: go again!"),
    Role.FRIEND: _("Ends in your friend’s store: go again!"),
    Role.OTHER_SIDE: _("Ends in the other side’s store: go again!"),
    Role.NAMED: _("Ends in %(name)s’s store: go again!"),
}
SOWED: Sentences = {
    Role.YOU: _("You sowed pit %(pit)s."),
    Role.FRIEND: _("Your friend sowed pit %(pit)s."),
    Role.OTHER_SIDE: _("The other side sowed pit %(pit)s."),
    Role.NAMED: _("%(name)s sowed pit %(pit)s."),
}
GOES_AGAIN: Sentences = {
    Role.YOU: _("You go again!"),
    Role.FRIEND: _("Your friend goes again!"),
    Role.OTHER_SIDE: _("The other side goes again!"),
    Role.NAMED: _("%(name)s goes again!"),
}
CAPTURED: Sentences = {
    Role.YOU: ngettext_lazy(
        "You captured %(seeds)s seed!", "You captured %(seeds)s seeds!", "seeds"
    ),
    Role.FRIEND: ngettext_lazy(
        "Your friend captured %(seeds)s seed!", "Your friend captured %(seeds)s seeds!", "seeds"
    ),
    Role.OTHER_SIDE: ngettext_lazy(
        "The other side captured %(seeds)s seed!",
        "The other side captured %(seeds)s seeds!",
        "seeds",
    ),
    Role.NAMED: ngettext_lazy(
        "%(name)s captured %(seeds)s seed!", "%(name)s captured %(seeds)s seeds!", "seeds"
    ),
}
SWEPT: Sentences = {
    Role.YOU: ngettext_lazy(
        "Their row ran out, so you keep your last seed.",
        "Their row ran out, so you keep your last %(seeds)s seeds.",
        "seeds",
    ),
    Role.FRIEND: ngettext_lazy(
        "Your row ran out, so your friend keeps their last seed.",
        "Your row ran out, so your friend keeps their last %(seeds)s seeds.",
        "seeds",
    ),
    Role.OTHER_SIDE: ngettext_lazy(
        "Your row ran out, so the other side keeps its last seed.",
        "Your row ran out, so the other side keeps its last %(seeds)s seeds.",
        "seeds",
    ),
    Role.NAMED: ngettext_lazy(
        "One row ran out, so %(name)s keeps the last seed.",
        "One row ran out, so %(name)s keeps the last %(seeds)s seeds.",
        "seeds",
    ),
}
WON_BY_HALF: Sentences = {
    Role.YOU: _("You captured more than half. Each side adds its own row."),
    Role.FRIEND: _("Your friend captured more than half. Each side adds its own row."),
    Role.OTHER_SIDE: _("The other side captured more than half. Each side adds its own row."),
    Role.NAMED: _("%(name)s captured more than half. Each side adds its own row."),
}
MUST_FEED: Sentences = {
    Role.YOU: _("Their row is empty, so you must sow into it."),
    Role.NAMED: _("The other row is empty, so the next move must reach it."),
}
SURE_WIN: Sentences = {
    Role.YOU: _("You have more than half: a sure win."),
    Role.FRIEND: _("Your friend has more than half, and will win."),
    Role.OTHER_SIDE: _("The other side has more than half, and will win."),
    Role.NAMED: _("%(name)s has more than half, and will win."),
}
WINS: Sentences = {
    Role.YOU: _("You win!"),
    Role.FRIEND: _("Your friend wins!"),
    Role.OTHER_SIDE: _("The other side wins!"),
    Role.NAMED: _("%(name)s wins!"),
}
RESIGNED: Sentences = {
    Role.YOU: _("You resigned."),
    Role.FRIEND: _("Your friend resigned."),
    Role.NAMED: _("%(name)s resigned."),
}
OUT_OF_TIME: Sentences = {
    Role.YOU: _("Your time ran out."),
    Role.FRIEND: _("Your friend’s time ran out."),
    Role.NAMED: _("%(name)s ran out of time."),
}
FINISHED_EARLY: Sentences = {
    Role.YOU: _("Finished early, as you had more than half."),
    Role.FRIEND: _("Finished early, as your friend had more than half."),
    Role.NAMED: _("%(name)s had more than half."),
}

# These are the same whoever has sown.
ENDINGS = {
    Ending.CANNOT_FEED: _("No pit can feed the empty row, so the other row goes to its owner."),
    Ending.REPETITION: _("The same board came twice, so each side keeps its own row."),
}
REMARKS = {
    Remark.SKIPPED_ITS_PIT: _("It went all the way round, and skipped its own pit."),
    Remark.SPARED_THE_ROW: _("Grand slam! It would take the whole row, so it takes nothing."),
}
WOULD_DO = {
    Remark.SKIPPED_ITS_PIT: _("Skips its own pit."),
    Remark.SPARED_THE_ROW: _("A grand slam: captures nothing."),
}
CHAIN_OF = ngettext_lazy("A chain of %(pits)s pit.", "A chain of %(pits)s pits.", "pits")
RELAY_STORED = ngettext_lazy(
    "The avalanche stored %(seeds)s seed.", "The avalanche stored %(seeds)s seeds.", "seeds"
)
PICK_UP = _("Pick up %(seeds)s")
TOOK = _("%(pit)s (took %(seeds)s)")
CALLED = _("The tournament stopped this game.")
LAST_SEED = _("That was the very last seed.")
TIE = _("It’s a tie!")
SO_CLOSE = _("So close!")
GOOD_GAME = _("Good game!")

# Before a sowing.
WOULD_CAPTURE = ngettext_lazy("Captures %(seeds)s seed.", "Captures %(seeds)s seeds.", "seeds")
WOULD_STORE = ngettext_lazy("Stores %(seeds)s seed.", "Stores %(seeds)s seeds.", "seeds")
STORES_NOTHING = _("Stores nothing.")
WOULD_END = _("That ends the game.")
WOULD_REPEAT = _("That repeats an earlier board, and ends the game.")
WARNS_OF_REPEAT = _("Pit %(pit)s would repeat an earlier board, and end the game.")
ENDS_GAME = pgettext_lazy("a tag on a pit", "Ends game")
PIT_IS_EMPTY = _("That pit is empty. Pick one with seeds.")
NOT_YOUR_TURN = _("It is not your turn yet.")
DOES_NOT_FEED = _("That pit does not reach the empty row, which must be fed.")
CHANGE_OPPONENT = _("%(name)s: change the opponent")
