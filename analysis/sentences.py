"""The sentences of hints and reviews that depend on a number, or on who is meant."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from games.display import Role, Sentences

# Who is ahead.
WINS_BY: Sentences = {
    Role.YOU: _("With best play you win by %(lead)s."),
    Role.FRIEND: _("With best play your friend wins by %(lead)s."),
    Role.OTHER_SIDE: _("With best play they win by %(lead)s."),
    Role.NAMED: _("With best play %(name)s wins by %(lead)s."),
}
SEEMS_AHEAD: Sentences = {
    Role.YOU: _("You seem about %(lead)s ahead."),
    Role.FRIEND: _("Your friend seems about %(lead)s ahead."),
    Role.OTHER_SIDE: _("They seem about %(lead)s ahead."),
    Role.NAMED: _("%(name)s seems about %(lead)s ahead."),
}

# What a sowing cost.
PIT_COST = ngettext_lazy(
    "Pit %(pit)s cost %(count)s seed", "Pit %(pit)s cost %(count)s seeds", "count"
)
PIT_SEEMS_TO_COST = ngettext_lazy(
    "Pit %(pit)s cost about %(count)s seed", "Pit %(pit)s cost about %(count)s seeds", "count"
)
COST = ngettext_lazy("cost %(count)s seed", "cost %(count)s seeds", "count")
COST_ABOUT = ngettext_lazy("cost ≈%(count)s seed", "cost ≈%(count)s seeds", "count")
TURNED = {
    (1, 0, True): _("It turned a win into a tie."),
    (1, 0, False): _("It probably turned a win into a tie."),
    (1, -1, True): _("It turned a win into a loss."),
    (1, -1, False): _("It probably turned a win into a loss."),
    (0, -1, True): _("It turned a tie into a loss."),
    (0, -1, False): _("It probably turned a tie into a loss."),
}
"""By the signs of the value before and after, and whether both are proven."""

# Why a hint is best.
CAPTURES = ngettext_lazy("It captures %(count)s seed.", "It captures %(count)s seeds.", "count")
GOES_ON_TO_CAPTURE = ngettext_lazy(
    "You go again, and can go on to capture %(count)s seed.",
    "You go again, and can go on to capture %(count)s seeds.",
    "count",
)
STARTS_HAUL = ngettext_lazy(
    "You go again, and this turn can store %(count)s seed.",
    "You go again, and this turn can store %(count)s seeds.",
    "count",
)
STARTS_CHAIN = ngettext_lazy(
    "It starts a chain of %(count)s free turn.",
    "It starts a chain of %(count)s free turns.",
    "count",
)
OTHERS_COST = ngettext_lazy(
    "Any other costs %(count)s seed or more.", "Any other costs %(count)s seeds or more.", "count"
)

PIT_TAGS = {
    (1, True, True): _("ends %(lead)s ahead, proven, best"),
    (1, True, False): _("ends %(lead)s ahead, proven"),
    (1, False, True): _("ends %(lead)s ahead, an estimate, best"),
    (1, False, False): _("ends %(lead)s ahead, an estimate"),
    (0, True, True): _("ends level, proven, best"),
    (0, True, False): _("ends level, proven"),
    (0, False, True): _("ends level, an estimate, best"),
    (0, False, False): _("ends level, an estimate"),
    (-1, True, True): _("ends %(lead)s behind, proven, best"),
    (-1, True, False): _("ends %(lead)s behind, proven"),
    (-1, False, True): _("ends %(lead)s behind, an estimate, best"),
    (-1, False, False): _("ends %(lead)s behind, an estimate"),
}
"""For screen readers: by the sign of a pit's value, whether it is proven, and whether best."""
