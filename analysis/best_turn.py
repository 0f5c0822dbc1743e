"""The whole best turn from a position, in a few words."""

from itertools import takewhile

from django.utils.translation import gettext_lazy as _

from games.ai import Analysis
from games.display import Role, Sentences, Voice
from games.engine import Position, replay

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


def best_turn(position: Position, analysis: Analysis, voice: Voice) -> str:
    line = replay(position, analysis.line)
    *pits, last = (str(s.pit) for s in takewhile(lambda s: s.side is position.to_move, line))
    choices = _SEVERAL if pits else _ONE_PIT
    return voice.say(choices, position.to_move, pits=", ".join(pits), last=last)
