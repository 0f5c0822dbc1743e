"""The whole best turn from a position, in a few words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.ai import Analysis
from games.display import Role, Sentences, Voice
from games.engine import Position

from .reasons import turns
from .reasons.hauls import haul

_ONE_PIT: Sentences = {
    Role.YOU: _("Play pit %(last)s"),
    Role.OTHER_SIDE: _("Best for them: %(last)s"),
    Role.NAMED: _("Best for %(name)s: %(last)s"),
}
_SEVERAL: Sentences = {
    Role.YOU: _("Play %(pits)s, then %(last)s"),
    Role.OTHER_SIDE: _("Best for them: %(pits)s, then %(last)s"),
    Role.NAMED: _("Best for %(name)s: %(pits)s, then %(last)s"),
}
_GROUP = 5
"""A turn longer than this is written in groups, so that a reader can keep their place."""


def best_turn(position: Position, analysis: Analysis, voice: Voice) -> str:
    *pits, last = (str(sowing.pit) for sowing in turns.best_turn(position, analysis))
    choices = _SEVERAL if pits else _ONE_PIT
    if len(pits) > _GROUP:
        groups = (pits[at : at + _GROUP] for at in range(0, len(pits), _GROUP))
        pits = ["\N{EM SPACE}".join("\N{NO-BREAK SPACE}".join(group) for group in groups)]
    return voice.say(choices, position.to_move, pits=", ".join(pits), last=last)


def what_it_stores(position: Position, analysis: Analysis) -> str:
    """Say what the turn comes to, under rules where nobody could tell by looking."""
    if not position.rules.has_relays or not (seeds := haul(turns.best_turn(position, analysis))):
        return ""
    return ngettext("That stores %(seeds)s seed.", "That stores %(seeds)s seeds.", seeds) % {
        "seeds": seeds
    }
