"""Oware's lesson. Its steps are also the boards to try on Oware's page."""

from django.utils.translation import gettext_lazy as _

from .step import Step

_MAKE_TWO_OR_THREE = _("Your last seed must make two or three in one of their pits.")

OWARE_STEPS = {
    "oware-sow": Step(
        _("Sowing"),
        _("Sow pit 5. Seeds go round the pits, and skip both stores."),
        "oware 4,4,4,4,4,4,0,4,4,4,4,4,4,0,s",
        "5",
        _("Your store got nothing. It only holds what you capture."),
        _("Try pit 5, which reaches their row."),
    ),
    "oware-capture": Step(
        _("Capture"),
        _("End in their pit, making two or three."),
        "oware 2,0,4,1,3,0,11,4,1,5,0,3,4,10,s",
        "5",
        _("You made two, so both are yours."),
        _MAKE_TWO_OR_THREE,
    ),
    "oware-chain": Step(
        _("A chain"),
        _("Twos and threes just before it are yours too."),
        "oware 1,3,0,2,0,3,12,2,1,2,5,0,4,13,s",
        "6",
        _("Three pits, and eight seeds!"),
        _MAKE_TWO_OR_THREE,
    ),
    "oware-slam": Step(
        _("Grand slam"),
        _("Try to take every seed in their row."),
        "oware 3,2,0,4,0,2,17,1,2,0,0,0,0,17,s",
        "6",
        _("That would leave them nothing, so it captures nothing."),
        _MAKE_TWO_OR_THREE,
        other_pits="4",
    ),
    "oware-feed": Step(
        _("Feeding"),
        _("Their row is empty. You must sow into it."),
        "oware 2,1,0,1,3,0,20,0,0,0,0,0,0,21,s",
        "5",
        _("Now they can play on."),
    ),
    "oware-win": Step(
        _("The end"),
        _("You have 23. Reach 25, and you win!"),
        "oware 1,0,3,0,2,0,23,1,4,0,3,2,0,9,s",
        "5",
        _("More than half! Each side added its row to its store."),
        _MAKE_TWO_OR_THREE,
    ),
}
OWARE_LESSON = list(OWARE_STEPS.values())
LAP = Step(
    _("Try it"),
    _("Sow the pile of twelve, and watch its pit."),
    "oware 1,0,12,2,0,1,9,3,2,0,4,3,2,9,s",
    "3",
    _("The seeds went all the way round, and their own pit stayed empty."),
    _("Only the big pile goes all the way round."),
)
