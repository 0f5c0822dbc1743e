"""The rules and notation of Kalah, its house rules and Oware, as plain immutable Python.

>>> sowing = Position.start(4).sow(3)
>>> sowing.goes_again
True
>>> str(sowing.after)
'4,4,0,5,5,5,1,4,4,4,4,4,4,0,s'
>>> sowing.events[:2]
(Lift(hole=2, seeds=4), Drop(hole=3))
"""

from .board import HOLES, MAX_SEEDS, PITS, Side
from .errors import IllegalPitError, KalahError, NotationError, UnsupportedRulesError
from .events import Capture, Drop, Event, Lift, Sweep
from .notation import format_pits, parse_pits
from .outcome import Ending, Outcome
from .position import Position
from .rule_sets.base import Remark
from .rules import Rules
from .sowing import Sowing
from .turns import replay

__all__ = [
    "HOLES",
    "MAX_SEEDS",
    "PITS",
    "Capture",
    "Drop",
    "Ending",
    "Event",
    "IllegalPitError",
    "KalahError",
    "Lift",
    "NotationError",
    "Outcome",
    "Position",
    "Remark",
    "Rules",
    "Side",
    "Sowing",
    "Sweep",
    "UnsupportedRulesError",
    "format_pits",
    "parse_pits",
    "replay",
]
