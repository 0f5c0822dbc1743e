"""Why the pit of a hint is best."""

from django.utils.translation import gettext as _

from analysis import sentences
from games.ai import Analysis
from games.engine import Position

from .hauls import haul
from .turns import best_turn, captured, free_turns, possible_turns


def _biggest_capture(position: Position) -> int | None:
    if not position.rules.has_captures:
        return 0
    turns = possible_turns(position)
    return None if turns is None else max(map(captured, turns), default=0)


def why_best(position: Position, analysis: Analysis) -> str:
    """Tell the player what the first pit of the best line does, or nothing if it is not simple."""
    turn = best_turn(position, analysis)
    first, last = turn[0], turn[-1]
    if len(analysis.pits) == 1:
        return _("It is your only pit.")
    if first.captured:
        return sentences.CAPTURES % {"count": first.captured}
    if first.goes_again:
        if position.rules.has_relays and not last.goes_again:
            return sentences.STARTS_HAUL % {"count": haul(turn)}
        if last.captured:
            return sentences.GOES_ON_TO_CAPTURE % {"count": last.captured}
        chain = free_turns(turn)
        return sentences.STARTS_CHAIN % {"count": chain} if chain > 1 else _("You go again.")
    if first.ends_game and analysis.exact:
        return _("It ends the game at the right moment.")
    others = (position.sow(pit) for pit in analysis.pits if pit not in analysis.best)
    threats = [_biggest_capture(other.after) or 0 for other in others if not other.goes_again]
    if threats and min(threats) > 0 == _biggest_capture(first.after):
        return _("It keeps your seeds safe from capture.")
    worse = [pit.value for pit in analysis.pits.values() if pit.value < analysis.value]
    if not worse:
        return _("Every pit is as good here.") if analysis.exact else ""
    if analysis.is_complete and len(analysis.best) == 1:
        return sentences.OTHERS_COST % {"count": analysis.value - max(worse)}
    return ""
