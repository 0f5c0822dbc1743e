"""The rules, for someone who has never seen the game. No screen has more than a dozen words."""

from django.utils.translation import gettext_lazy as _

from .step import MISSED_THE_STORE, Step

_USUAL_START = "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s"
_FOLLOW_THE_HAND = _("Now pick the pit with the pointing hand.")

FIRST_LESSON = [
    Step(
        _("Your side"),
        _("The glowing pits and store are yours. Pick a pit."),
        "7,6,5,4,3,2,0,3,4,3,4,3,4,0,s",
        "5",
        _("Seeds in your store are your points."),
        other_pits="12346",
        shows_own_side=True,
    ),
    Step(
        _("Sowing"),
        _("Pick up the seeds. Drop one in each hole."),
        _USUAL_START,
        "1",
        _("Four seeds, four holes. That is sowing."),
        _FOLLOW_THE_HAND,
    ),
    Step(
        _("This way round"),
        _("Seeds follow the arrows, into their row too."),
        "3,4,3,4,6,4,0,4,4,4,4,4,4,0,s",
        "5",
        _("Seeds always travel the same way round."),
        _FOLLOW_THE_HAND,
    ),
    Step(
        _("Skip their store"),
        _("Your seeds jump over their store."),
        "2,3,2,4,1,9,3,3,2,4,3,2,3,7,s",
        "6",
        _("Their store got nothing from you."),
        _FOLLOW_THE_HAND,
    ),
    Step(
        _("Go again"),
        _("End in your store, and you get a free turn."),
        _USUAL_START,
        "3",
        _("Your last seed fell in your store. Free turn!"),
        MISSED_THE_STORE,
    ),
    Step(
        _("A chain"),
        _("Keep ending in your store, and keep going."),
        "3,1,2,5,2,1,7,4,3,2,5,3,2,8,s",
        "656",
        _("Three free turns in a row!"),
        _("The order matters. Follow the hand."),
        is_a_chain=True,
    ),
    Step(
        _("Capture"),
        _("End in your empty pit. Take the seeds facing it!"),
        "1,3,4,2,0,4,6,2,7,3,1,2,3,10,s",
        "2",
        _("Your last seed and their seven are in your store."),
        _("That one missed your empty pit. Follow the hand."),
    ),
    Step(
        _("Watch out"),
        _("They could capture your big pile. Move it!"),
        "2,1,6,1,3,0,9,4,2,4,0,5,3,8,s",
        "3",
        _("Your pile got away."),
        _("They took your pile! Move it this time."),
        is_about_guarding=True,
    ),
    Step(
        _("The end"),
        _("An empty row ends the game. Sow your last seed."),
        "0,0,0,0,0,1,24,0,3,0,2,0,0,18,s",
        "6",
        _("They keep their row. The fuller store wins: yours!"),
        _FOLLOW_THE_HAND,
    ),
]
