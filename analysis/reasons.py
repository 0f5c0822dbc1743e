"""Why a sowing was worse than the best, or why a pit is best. Each reason is a checked fact."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from django.utils.translation import gettext as _

from games.ai import Analysis
from games.display import Voice, in_a_row
from games.engine import Position, Side, Sowing, replay

from . import sentences

_MOST_TURNS_TRIED = 2000
_SOON = 4
"""In sowings of one's own."""

Turn = list[Sowing]


class Fault(StrEnum):
    TOO_SOON = "emptied the row too soon"
    TOO_LATE = "emptied the row too late"
    MISSED_CAPTURE = "missed a capture"
    ALLOWED_CAPTURE = "allowed a capture"
    MISSED_CHAIN = "missed a chain of free turns"
    MISSED_FREE_TURN = "missed a free turn"


@dataclass(frozen=True, slots=True)
class Reason:
    fault: Fault
    pit: int
    """The best pit that the reason is about."""
    count: int = 0
    """Seeds, or for a chain, free turns."""

    def words(self, voice: Voice, side: Side) -> str:
        facts = {"pit": self.pit, "count": self.count}
        match self.fault:
            case Fault.TOO_SOON:
                left = voice.say(sentences.LEAVES, side.other, **facts)
                return in_a_row(left, _("Pit %(pit)s is slower.") % facts)
            case Fault.TOO_LATE:
                late = _("It was time to empty the row and end the game. Pit %(pit)s leads there.")
                return late % facts
            case Fault.MISSED_CAPTURE:
                return sentences.LEADS_TO_CAPTURE % facts
            case Fault.ALLOWED_CAPTURE:
                return voice.say(sentences.ALLOWED, side.other, **facts)
            case Fault.MISSED_CHAIN:
                return sentences.LEADS_TO_CHAIN % facts
            case Fault.MISSED_FREE_TURN:
                return _("Pit %(pit)s gives a free turn.") % facts


def _turns_from(first: Sowing) -> Iterator[Turn]:
    """Every way to finish the turn that a sowing begins."""
    if not first.goes_again:
        yield [first]
        return
    for pit in first.after.legal_pits():
        yield from ([first, *rest] for rest in _turns_from(first.after.sow(pit)))


def _all_turns(firsts: list[Sowing]) -> list[Turn] | None:
    """List the turns, or give up on a position built to have thousands."""
    turns = []
    for first in firsts:
        for turn in _turns_from(first):
            turns.append(turn)
            if len(turns) > _MOST_TURNS_TRIED:
                return None
    return turns


def _biggest_capture(position: Position) -> int | None:
    turns = _all_turns([position.sow(pit) for pit in position.legal_pits()])
    return None if turns is None else max((turn[-1].captured for turn in turns), default=0)


def _free_turns(turn: Turn) -> int:
    return sum(sowing.goes_again for sowing in turn)


def _best_turns(position: Position, analysis: Analysis) -> list[Turn]:
    """The turn that the best line begins with, and the first sowing of each other best pit."""
    line = replay(position, analysis.line)
    turn = list(takewhile(lambda sowing: sowing.side is position.to_move, line))
    return [turn, *([position.sow(pit)] for pit in analysis.best if pit != turn[0].pit)]


def _empties_own_row(sowing: Sowing) -> bool:
    return sowing.ends_game and not sowing.swept[sowing.side is Side.NORTH]


def _left_by_running_dry(played: Sowing, before: Analysis, after: Analysis) -> int:
    """Return the seeds left to the other side, if the row now empties soon and need not have."""
    lines = [played, *replay(played.after, after.line)], replay(played.before, before.line)
    if not (before.exact and after.exact and all(line[-1].ends_game for line in lines)):
        return 0
    now, best = (sum(sowing.side is played.side for sowing in line) for line in lines)
    left, best_left = (line[-1].swept[played.side is Side.SOUTH] for line in lines)
    return left if now <= _SOON and now < best and left > best_left else 0


def why_worse(played: Sowing, before: Analysis, after: Analysis | None) -> Reason | None:
    """Return the plainest true reason why a sowing is not best, or None if there is none."""
    still_open = _all_turns([played])
    if played.pit in before.best or still_open is None:
        return None
    reply = _best_turns(played.after, after)[0][-1] if after and after.line else None
    allowed = reply.captured if reply and reply.side is not played.side else 0

    found = []
    if after and (kept := _left_by_running_dry(played, before, after)):
        found.append(Reason(Fault.TOO_SOON, before.line[0], kept))
    for turn in _best_turns(played.before, before):
        pit, last = turn[0].pit, turn[-1]
        if _empties_own_row(last) and not any(other[-1].ends_game for other in still_open):
            found.append(Reason(Fault.TOO_LATE, pit))
        if last.captured > max(other[-1].captured for other in still_open):
            found.append(Reason(Fault.MISSED_CAPTURE, pit, last.captured))
        if allowed and not last.goes_again:
            threat = _biggest_capture(last.after)
            if threat is not None and threat < allowed:
                found.append(Reason(Fault.ALLOWED_CAPTURE, pit, allowed))
        if (chain := _free_turns(turn)) > max(map(_free_turns, still_open)):
            fault = Fault.MISSED_CHAIN if chain > 1 else Fault.MISSED_FREE_TURN
            found.append(Reason(fault, pit, chain))
    return max(found, key=_weight, default=None)


def _weight(reason: Reason) -> tuple[bool, int]:
    """The end of the game comes first, then whatever is about the most seeds."""
    return reason.fault in (Fault.TOO_SOON, Fault.TOO_LATE), reason.count


def why_best(position: Position, analysis: Analysis) -> str:
    """Tell the player what the first pit of the best line does, or nothing if it is not simple."""
    turn = _best_turns(position, analysis)[0]
    first, last = turn[0], turn[-1]
    if len(analysis.pits) == 1:
        return _("It is your only pit.")
    if first.captured:
        return sentences.CAPTURES % {"count": first.captured}
    if first.goes_again:
        if last.captured:
            return sentences.GOES_ON_TO_CAPTURE % {"count": last.captured}
        chain = _free_turns(turn)
        return sentences.STARTS_CHAIN % {"count": chain} if chain > 1 else _("You go again.")
    if first.ends_game:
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
