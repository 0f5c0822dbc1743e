"""Why the pit of a hint is best."""

from django.utils.translation import gettext as _

from analysis import sentences
from analysis.costs import seeds_lost
from games.ai import Analysis
from games.engine import Position
from games.engine.turns import (
    biggest_capture,
    captured,
    free_turns,
    possible_turns,
    replay,
    turns_of,
)

from .hauls import haul


def _most_captured(position: Position) -> int | None:
    """Count what the mover's best capture takes, or return None if their turns are too many."""
    if not position.rule_set.has_captures:
        return 0
    turns = possible_turns(position)
    return None if turns is None else captured(biggest_capture(turns))


def why_best(position: Position, analysis: Analysis) -> str:
    """Tell the player what the first pit of the best line does, or nothing if it is not simple."""
    turn = turns_of(replay(position, analysis.line))[0]
    first = turn[0]
    last = turn[-1]
    if len(analysis.pits) == 1:
        return _("It is your only pit.")
    if first.captured:
        return sentences.CAPTURES % {"count": first.captured}
    if first.goes_again:
        if position.rule_set.has_relays and not last.goes_again:
            return sentences.STARTS_HAUL % {"count": haul(turn)}
        if last.captured:
            return sentences.GOES_ON_TO_CAPTURE % {"count": last.captured}
        chain = free_turns(turn)
        return sentences.STARTS_CHAIN % {"count": chain} if chain > 1 else _("You go again.")
    if first.ends_game and analysis.exact:
        return _("It ends the game at the right moment.")
    others = (position.sow(pit) for pit in analysis.pits if pit not in analysis.best)
    threats = [_most_captured(other.after) or 0 for other in others if not other.goes_again]
    if threats and min(threats) > 0 and _most_captured(first.after) == 0:
        return _("It keeps your seeds safe from capture.")
    worse = [pit.value for pit in analysis.pits.values() if pit.value < analysis.value]
    if not worse:
        return _("Every pit is as good here.") if analysis.exact else ""
    if analysis.is_complete and len(analysis.best) == 1:
        return sentences.OTHERS_COST % {"count": seeds_lost(analysis.value - max(worse))}
    return ""
