"""The rules and notation of Kalah, as plain immutable Python.

>>> sowing = Position.start(4).sow(3)
>>> sowing.goes_again
True
>>> str(sowing.after)
'4,4,0,5,5,5,1,4,4,4,4,4,4,0,s'
"""

from .board import HOLES, MAX_SEEDS, PITS, Side, facing
from .errors import IllegalPitError, KalahError, NotationError
from .notation import format_pits, parse_pits
from .position import Position
from .replay import read_position_or_game, replay
from .sowing import Sowing

__all__ = [
    "HOLES",
    "MAX_SEEDS",
    "PITS",
    "IllegalPitError",
    "KalahError",
    "NotationError",
    "Position",
    "Side",
    "Sowing",
    "facing",
    "format_pits",
    "parse_pits",
    "read_position_or_game",
    "replay",
]
