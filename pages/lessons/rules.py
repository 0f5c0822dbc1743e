"""The small boards within the pages of rules. A house rule's is keyed by its `Rules` value."""

from django.utils.translation import gettext_lazy as _

from .oware import LAP, OWARE_STEPS
from .step import Step

_TRY_IT = _("Try it")
_COUNT_TO_THE_GAP = _("Count the holes from a pit to your empty one. It needs that many seeds.")

RULE_STEPS = {
    "sow": Step(
        _TRY_IT,
        _("Pick any of your pits, and watch its seeds go round."),
        "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s",
        "1",
        _("One seed in each hole along the way. That is sowing."),
        other_pits="23456",
    ),
    "again": Step(
        _TRY_IT,
        _("Find the pit whose last seed lands in your store."),
        "2,1,5,3,4,3,5,3,4,2,5,3,2,6,s",
        "4",
        _("The last seed fell into your store, so you would go again."),
        _("Count the holes from a pit to your store. It needs just that many seeds."),
    ),
    "capture": Step(
        _TRY_IT,
        _("Capture the big pile of seven."),
        "1,3,4,2,0,4,6,2,7,3,1,2,3,10,s",
        "2",
        _("Your last seed and the seven facing it went to your store."),
        _("Your last seed must land in your empty pit, the one facing the pile."),
    ),
    "finish": Step(
        _TRY_IT,
        _("Sow your last seed, and see where the rest go."),
        "0,0,0,0,0,1,25,0,3,0,2,0,0,17,s",
        "6",
        _("Your row is empty, so they stored their last five. You win 26 to 22."),
    ),
    "empty-capture": Step(
        _TRY_IT,
        _("Land your last seed in your empty pit."),
        "empty-capture 4,3,1,0,4,5,7,4,3,0,5,2,4,6,s",
        "3",
        _("Nothing faced it, and still it went to your store."),
        _COUNT_TO_THE_GAP,
    ),
    "no-capture": Step(
        _TRY_IT,
        _("Land your last seed in your empty pit, facing the seven."),
        "no-capture 1,3,4,2,0,4,6,2,7,3,1,2,3,10,s",
        "2",
        _("Your seed stays where it fell, and so do their seven."),
        _COUNT_TO_THE_GAP,
    ),
    "avalanche": Step(
        _TRY_IT,
        _("Pick a pit whose last seed lands on other seeds."),
        "avalanche 4,4,4,4,4,4,0,4,4,4,4,4,4,0,s",
        "1",
        _("Each time it landed on seeds, you picked them all up and sowed on."),
        _("That one stops in your store, for a free turn. Try any other."),
        other_pits="2456",
    ),
    "oware-lap": LAP,
    **OWARE_STEPS,
}
