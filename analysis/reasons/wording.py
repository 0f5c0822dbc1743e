"""The sentences that reasons are told in. What only a line shows, "could" or "may" happen."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from games.display import Role, Sentences

# In this turn.
TIME_TO_END = _("It was time to empty the row and end the game. Pit %(pit)s leads there.")
LEADS_TO_CAPTURE = ngettext_lazy(
    "Pit %(pit)s leads to a capture of %(count)s seed.",
    "Pit %(pit)s leads to a capture of %(count)s seeds.",
    "count",
)
LEADS_TO_CHAIN = ngettext_lazy(
    "Pit %(pit)s starts a chain of %(count)s free turn.",
    "Pit %(pit)s starts a chain of %(count)s free turns.",
    "count",
)
LEADS_TO_HAUL = ngettext_lazy(
    "Pit %(pit)s starts a turn that stores %(count)s seed.",
    "Pit %(pit)s starts a turn that stores %(count)s seeds.",
    "count",
)
GETS_AT_MOST = _("This move gets %(instead)s at most.")
GIVES_FREE_TURN = _("Pit %(pit)s gives a free turn.")
SPOILED = _(
    "It dropped a seed in pit %(pit)s and spoiled the free turn there. Pit %(pit)s should go first."
)
SENT: Sentences = {
    Role.YOU: ngettext_lazy(
        "It sent %(count)s seed over to your row.",
        "It sent %(count)s seeds over to your row.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "It sent %(count)s seed over to the computer’s row.",
        "It sent %(count)s seeds over to the computer’s row.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "It sent %(count)s seed over to your friend’s row.",
        "It sent %(count)s seeds over to your friend’s row.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "It sent %(count)s seed over to %(name)s’s row.",
        "It sent %(count)s seeds over to %(name)s’s row.",
        "count",
    ),
}
SENDS_ONLY = _("Pit %(pit)s sends only %(instead)s.")
SENDS_NONE = _("Pit %(pit)s sends none.")

# In the reply.
LET_CAPTURE: Sentences = {
    Role.YOU: ngettext_lazy(
        "It let you capture %(count)s seed.", "It let you capture %(count)s seeds.", "count"
    ),
    Role.COMPUTER: ngettext_lazy(
        "It let the computer capture %(count)s seed.",
        "It let the computer capture %(count)s seeds.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "It let your friend capture %(count)s seed.",
        "It let your friend capture %(count)s seeds.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "It let %(name)s capture %(count)s seed.",
        "It let %(name)s capture %(count)s seeds.",
        "count",
    ),
}
GAVE_TURNS: Sentences = {
    Role.YOU: ngettext_lazy(
        "It let you take %(count)s free turn.", "It let you take %(count)s free turns.", "count"
    ),
    Role.COMPUTER: ngettext_lazy(
        "It let the computer take %(count)s free turn.",
        "It let the computer take %(count)s free turns.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "It let your friend take %(count)s free turn.",
        "It let your friend take %(count)s free turns.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "It let %(name)s take %(count)s free turn.",
        "It let %(name)s take %(count)s free turns.",
        "count",
    ),
}
LET_STORE: Sentences = {
    Role.YOU: ngettext_lazy(
        "It let you store %(count)s seed in one turn.",
        "It let you store %(count)s seeds in one turn.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "It let the computer store %(count)s seed in one turn.",
        "It let the computer store %(count)s seeds in one turn.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "It let your friend store %(count)s seed in one turn.",
        "It let your friend store %(count)s seeds in one turn.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "It let %(name)s store %(count)s seed in one turn.",
        "It let %(name)s store %(count)s seeds in one turn.",
        "count",
    ),
}
CAN_AVOID = _("Pit %(pit)s can avoid that.")
CAN_KEEP_TO = _("Pit %(pit)s can keep that down to %(instead)s.")
BEST_MAYBE_NONE = _("After pit %(pit)s it may not happen.")
BEST_MAYBE_ONLY = _("Pit %(pit)s may keep that down to %(instead)s.")

# In the endgame.
LEAVES: Sentences = {
    Role.YOU: ngettext_lazy(
        "The row could run out too soon, leaving you %(count)s seed.",
        "The row could run out too soon, leaving you %(count)s seeds.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "The row could run out too soon, leaving the computer %(count)s seed.",
        "The row could run out too soon, leaving the computer %(count)s seeds.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "The row could run out too soon, leaving your friend %(count)s seed.",
        "The row could run out too soon, leaving your friend %(count)s seeds.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "The row could run out too soon, leaving %(name)s %(count)s seed.",
        "The row could run out too soon, leaving %(name)s %(count)s seeds.",
        "count",
    ),
}
LASTS_LONGER = _("Pit %(pit)s can make it last longer.")
FED: Sentences = {
    Role.YOU: ngettext_lazy(
        "Your row was nearly empty, and this move fed it %(count)s seed.",
        "Your row was nearly empty, and this move fed it %(count)s seeds.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "The computer’s row was nearly empty, and this move fed it %(count)s seed.",
        "The computer’s row was nearly empty, and this move fed it %(count)s seeds.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "Your friend’s row was nearly empty, and this move fed it %(count)s seed.",
        "Your friend’s row was nearly empty, and this move fed it %(count)s seeds.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "%(name)s’s row was nearly empty, and this move fed it %(count)s seed.",
        "%(name)s’s row was nearly empty, and this move fed it %(count)s seeds.",
        "count",
    ),
}
COULD_RUN_OUT = _("With pit %(pit)s it could run out first.")
BROKE_PILE = ngettext_lazy(
    "It broke up a pile of %(count)s seed.", "It broke up a pile of %(count)s seeds.", "count"
)
COULD_KEEP_PILE: Sentences = {
    Role.YOU: _("With pit %(pit)s, you could keep that pile to the end."),
    Role.COMPUTER: _("With pit %(pit)s, the computer could keep that pile to the end."),
    Role.FRIEND: _("With pit %(pit)s, your friend could keep that pile to the end."),
    Role.NAMED: _("With pit %(pit)s, %(name)s could keep that pile to the end."),
}

# At one moment of a line.
LOOK_AHEAD = ngettext_lazy("Look %(moves)s move ahead.", "Look %(moves)s moves ahead.", "moves")
TRY_AND_LOOK_AHEAD = ngettext_lazy(
    "Try pit %(pit)s and look %(moves)s move ahead.",
    "Try pit %(pit)s and look %(moves)s moves ahead.",
    "moves",
)
COULD_CAPTURE: Sentences = {
    Role.YOU: ngettext_lazy(
        "You could capture %(count)s seed.", "You could capture %(count)s seeds.", "count"
    ),
    Role.COMPUTER: ngettext_lazy(
        "The computer could capture %(count)s seed.",
        "The computer could capture %(count)s seeds.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "Your friend could capture %(count)s seed.",
        "Your friend could capture %(count)s seeds.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "%(name)s could capture %(count)s seed.", "%(name)s could capture %(count)s seeds.", "count"
    ),
}
COULD_CHAIN: Sentences = {
    Role.YOU: ngettext_lazy(
        "You could start a chain of %(count)s free turn.",
        "You could start a chain of %(count)s free turns.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "The computer could start a chain of %(count)s free turn.",
        "The computer could start a chain of %(count)s free turns.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "Your friend could start a chain of %(count)s free turn.",
        "Your friend could start a chain of %(count)s free turns.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "%(name)s could start a chain of %(count)s free turn.",
        "%(name)s could start a chain of %(count)s free turns.",
        "count",
    ),
}

# Over the whole of both lines.
COULD_COLLECT: Sentences = {
    Role.YOU: ngettext_lazy(
        "You could collect %(count)s leftover seed at the end.",
        "You could collect %(count)s leftover seeds at the end.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "The computer could collect %(count)s leftover seed at the end.",
        "The computer could collect %(count)s leftover seeds at the end.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "Your friend could collect %(count)s leftover seed at the end.",
        "Your friend could collect %(count)s leftover seeds at the end.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "%(name)s could collect %(count)s leftover seed at the end.",
        "%(name)s could collect %(count)s leftover seeds at the end.",
        "count",
    ),
}
COULD_CAPTURE_IN_ALL: Sentences = {
    Role.YOU: ngettext_lazy(
        "From here to the end, you could capture %(count)s seed.",
        "From here to the end, you could capture %(count)s seeds.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "From here to the end, the computer could capture %(count)s seed.",
        "From here to the end, the computer could capture %(count)s seeds.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "From here to the end, your friend could capture %(count)s seed.",
        "From here to the end, your friend could capture %(count)s seeds.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "From here to the end, %(name)s could capture %(count)s seed.",
        "From here to the end, %(name)s could capture %(count)s seeds.",
        "count",
    ),
}
COULD_GO_AGAIN_IN_ALL: Sentences = {
    Role.YOU: ngettext_lazy(
        "From here to the end, you could get %(count)s free turn.",
        "From here to the end, you could get %(count)s free turns.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "From here to the end, the computer could get %(count)s free turn.",
        "From here to the end, the computer could get %(count)s free turns.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "From here to the end, your friend could get %(count)s free turn.",
        "From here to the end, your friend could get %(count)s free turns.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "From here to the end, %(name)s could get %(count)s free turn.",
        "From here to the end, %(name)s could get %(count)s free turns.",
        "count",
    ),
}
BEST_COULD_COLLECT: Sentences = {
    Role.YOU: ngettext_lazy(
        "With pit %(pit)s, you could collect %(count)s leftover seed at the end.",
        "With pit %(pit)s, you could collect %(count)s leftover seeds at the end.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "With pit %(pit)s, the computer could collect %(count)s leftover seed at the end.",
        "With pit %(pit)s, the computer could collect %(count)s leftover seeds at the end.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "With pit %(pit)s, your friend could collect %(count)s leftover seed at the end.",
        "With pit %(pit)s, your friend could collect %(count)s leftover seeds at the end.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "With pit %(pit)s, %(name)s could collect %(count)s leftover seed at the end.",
        "With pit %(pit)s, %(name)s could collect %(count)s leftover seeds at the end.",
        "count",
    ),
}
BEST_COULD_CAPTURE: Sentences = {
    Role.YOU: ngettext_lazy(
        "With pit %(pit)s, you could capture %(count)s seed by the end.",
        "With pit %(pit)s, you could capture %(count)s seeds by the end.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "With pit %(pit)s, the computer could capture %(count)s seed by the end.",
        "With pit %(pit)s, the computer could capture %(count)s seeds by the end.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "With pit %(pit)s, your friend could capture %(count)s seed by the end.",
        "With pit %(pit)s, your friend could capture %(count)s seeds by the end.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "With pit %(pit)s, %(name)s could capture %(count)s seed by the end.",
        "With pit %(pit)s, %(name)s could capture %(count)s seeds by the end.",
        "count",
    ),
}
BEST_COULD_GO_AGAIN: Sentences = {
    Role.YOU: ngettext_lazy(
        "With pit %(pit)s, you could get %(count)s free turn by the end.",
        "With pit %(pit)s, you could get %(count)s free turns by the end.",
        "count",
    ),
    Role.COMPUTER: ngettext_lazy(
        "With pit %(pit)s, the computer could get %(count)s free turn by the end.",
        "With pit %(pit)s, the computer could get %(count)s free turns by the end.",
        "count",
    ),
    Role.FRIEND: ngettext_lazy(
        "With pit %(pit)s, your friend could get %(count)s free turn by the end.",
        "With pit %(pit)s, your friend could get %(count)s free turns by the end.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "With pit %(pit)s, %(name)s could get %(count)s free turn by the end.",
        "With pit %(pit)s, %(name)s could get %(count)s free turns by the end.",
        "count",
    ),
}
MAYBE_ONLY = _("With this move it may be only %(instead)s.")
MAYBE_NONE = _("With this move it may be none.")
