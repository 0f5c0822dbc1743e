"""Five tips, with three exercises each. The pointer appears only after a wrong pit."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from .step import Step

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, slots=True)
class Tip:
    title: "StrOrPromise"
    reason: "StrOrPromise"
    exercises: tuple[Step, Step, Step]


_FREE_TURN = _("Free turns first")
_GAPS = _("Near the store first")
_GUARD = _("Watch your piles")
_PILE = _("Keep a pile")
_COUNT = _("Count the end")
_COUNT_THE_HOLES = _("Count the holes from each pit to your store.")
_NEAREST_FIRST = _("The order matters. Follow the hand.")
_FEEDS_THEM = _("That sends them seeds, and keeps their row alive.")

TIPS = [
    Tip(
        _FREE_TURN,
        _("A free turn scores a seed, and you still get to move."),
        (
            Step(
                _FREE_TURN,
                _("Find the pit that gives you a free turn."),
                "2,1,5,3,4,3,5,3,4,2,5,3,2,6,s",
                "4",
                _("Three seeds, three holes to your store."),
                _COUNT_THE_HOLES,
            ),
            Step(
                _FREE_TURN,
                _("A free turn can come from far away. Find it."),
                "6,2,1,4,3,2,6,2,3,4,1,3,4,7,s",
                "1",
                _("Six seeds in pit 1 just reach your store."),
                _COUNT_THE_HOLES,
            ),
            Step(
                _FREE_TURN,
                _("Get a free turn and a capture."),
                "2,3,0,1,4,1,8,2,3,1,6,2,4,11,s",
                "61",
                _("A capture ends your turn, so the free turn came first."),
                _("First the free turn, then the capture."),
            ),
        ),
    ),
    Tip(
        _GAPS,
        _("Emptied early, the pits near your store give free turns and captures."),
        (
            Step(
                _GAPS,
                _("Get three free turns in a row."),
                "2,3,1,4,2,1,8,3,2,4,1,3,5,9,s",
                "656",
                _("Pit 6 was empty, so one seed there went again."),
                _NEAREST_FIRST,
                is_a_chain=True,
            ),
            Step(
                _GAPS,
                _("Get four free turns in a row."),
                "1,2,2,3,2,0,9,4,1,3,5,2,3,11,s",
                "5646",
                _("You emptied pit 6 each time, ready for the next seed."),
                _NEAREST_FIRST,
                is_a_chain=True,
            ),
            Step(
                _GAPS,
                _("Make a gap, and capture with it."),
                "4,1,2,5,1,1,7,7,2,3,1,4,2,8,s",
                "65",
                _("The free turn left a gap facing their seven."),
                _("Empty the pit that faces their seven, then land in it."),
            ),
        ),
    ),
    Tip(
        _GUARD,
        _("A big pile that faces an empty pit of theirs may be captured next."),
        (
            Step(
                _GUARD,
                _("One of your pits is in danger. Save its seeds."),
                "1,7,0,0,3,2,12,3,1,3,1,0,2,13,s",
                "2",
                _("It faced an empty pit that they could reach."),
                _("They took your pile! Move it this time."),
                is_about_guarding=True,
            ),
            Step(
                _GUARD,
                _("Save your pile of seven without moving it."),
                "1,0,7,0,0,2,15,3,1,0,0,0,2,17,s",
                "6",
                _("With your seed added, their move goes too far."),
                _("Leave your pile. Drop a seed in the pit that threatens it."),
                is_about_guarding=True,
            ),
            Step(
                _GUARD,
                _("Capture the seeds that threaten your pile."),
                "2,0,7,1,0,0,16,1,2,0,0,0,3,16,s",
                "4",
                _("The danger is gone, and it is in your store."),
                _("Land in the empty pit that faces the danger."),
                is_about_guarding=True,
            ),
        ),
    ),
    Tip(
        _PILE,
        _("When their row runs out, whatever is in yours goes to your store."),
        (
            Step(
                _PILE,
                _("Their row is nearly empty. Win the game."),
                "0,1,0,0,8,0,16,0,0,0,0,0,1,22,s",
                "2",
                _("Their row ran out, and your pile won the game."),
                _FEEDS_THEM,
                sequel="6",
            ),
            Step(
                _PILE,
                _("Make a move that sends them nothing."),
                "0,0,0,2,9,3,11,0,0,0,0,2,0,21,s",
                "4",
                _("You waited, and kept all fourteen."),
                _FEEDS_THEM,
                sequel="56",
            ),
            Step(
                _PILE,
                _("Wait until their row runs out."),
                "3,0,0,0,9,2,11,0,0,0,0,1,1,21,s",
                "1",
                _("Small moves gave you time, and the pile stayed yours."),
                _FEEDS_THEM,
                sequel="6546",
            ),
        ),
    ),
    Tip(
        _COUNT,
        _("If you can reach 25, emptying your own row may be the way to win."),
        (
            Step(
                _COUNT,
                _("25 is more than half, and wins. Get there now."),
                "0,0,0,0,2,1,22,0,1,3,1,0,4,14,s",
                "656",
                _("Not one seed was wasted: 25 to 23."),
                _NEAREST_FIRST,
            ),
            Step(
                _COUNT,
                _("You need four more for 25. Count first."),
                "0,0,0,3,1,0,21,0,1,4,0,4,0,14,s",
                "4656",
                _("All four went home: 25 to 23."),
                _NEAREST_FIRST,
            ),
            Step(
                _COUNT,
                _("Your row has too few. Reach 25 all the same."),
                "0,0,0,3,0,1,18,3,0,3,0,3,2,15,s",
                "6465",
                _("Three free turns and a capture: 25 to 23."),
                _NEAREST_FIRST,
            ),
        ),
    ),
]
