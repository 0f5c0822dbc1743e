"""The sentences for reasons that lie in this turn or the reply. A deeper one has none."""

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
NO_DEFENCE = ngettext_lazy(
    "After the reply, no pit can stop a capture of %(count)s seed.",
    "After the reply, no pit can stop a capture of %(count)s seeds.",
    "count",
)
UNFED = ngettext_lazy(
    "The row runs empty and cannot be fed, so the other side keeps %(count)s seed.",
    "The row runs empty and cannot be fed, so the other side keeps %(count)s seeds.",
    "count",
)
CAN_AVOID = _("Pit %(pit)s can avoid that.")
CAN_KEEP_TO = _("Pit %(pit)s can keep that down to %(instead)s.")
