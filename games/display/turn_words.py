"""A whole turn as advice: “Play 3, then 6”. `games.reading.translated` reads these back."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from games.engine import Sowing

from .sentences import Role, Sentences
from .voice import Voice

ONE_PIT: Sentences = {
    Role.YOU: _("Play pit %(last)s"),
    Role.OTHER_SIDE: _("Best for them: %(last)s"),
    Role.NAMED: _("Best for %(name)s: %(last)s"),
}
SEVERAL_PITS: Sentences = {
    Role.YOU: _("Play %(pits)s, then %(last)s"),
    Role.OTHER_SIDE: _("Best for them: %(pits)s, then %(last)s"),
    Role.NAMED: _("Best for %(name)s: %(pits)s, then %(last)s"),
}
_GROUP = 5
"""A turn longer than this is written in groups, so that a reader can keep their place."""


def turn_in_words(turn: Sequence[Sowing], voice: Voice) -> str:
    *pits, last = (str(sowing.pit) for sowing in turn)
    choices = SEVERAL_PITS if pits else ONE_PIT
    if len(pits) > _GROUP:
        groups = (pits[at : at + _GROUP] for at in range(0, len(pits), _GROUP))
        pits = ["\N{EM SPACE}".join("\N{NO-BREAK SPACE}".join(group) for group in groups)]
    return voice.say(choices, turn[0].side, pits=", ".join(pits), last=last)
