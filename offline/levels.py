"""The computers that `static/js/twin/` can play."""

from games.ai import LADDER
from games.engine import Rules
from games.models import Player


def offline_levels(rules: Rules) -> tuple[str, ...]:
    """The others need the solver or Oware's fitted evaluation, which only the server has."""
    strongest = Player.Level.NORMAL if rules.rule_set.positions_recur else Player.Level.SHARP
    return LADDER[: LADDER.index(strongest) + 1]
