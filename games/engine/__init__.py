"""The rules and notation of Kalah and its house rules, as plain immutable Python.

>>> sowing = Position.start(4).sow(3)
>>> sowing.goes_again
True
>>> str(sowing.after)
'4,4,0,5,5,5,1,4,4,4,4,4,4,0,s'
>>> sowing.events[:2]
(Lift(hole=2, seeds=4), Drop(hole=3))
"""

from .board import HOLES, MAX_SEEDS, PITS, Side, facing
from .errors import IllegalPitError, KalahError, NotationError, UnsupportedRulesError
from .events import Capture, Drop, Event, Gathering, Lift, Sweep
from .notation import format_pits, parse_pits
from .outcome import Ending, Outcome
from .position import Position
from .replay import read_position_or_game, replay
from .rules import Rules
from .sowing import Sowing

__all__ = [
    "HOLES",
    "MAX_SEEDS",
    "PITS",
    "Capture",
    "Drop",
    "Ending",
    "Event",
    "Gathering",
    "IllegalPitError",
    "KalahError",
    "Lift",
    "NotationError",
    "Outcome",
    "Position",
    "Rules",
    "Side",
    "Sowing",
    "Sweep",
    "UnsupportedRulesError",
    "facing",
    "format_pits",
    "parse_pits",
    "read_position_or_game",
    "replay",
]
