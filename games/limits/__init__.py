"""What keeps one visitor, or a crowd, from taking the whole server."""

from .errors import TooManyError
from .periods import NEVER_SAVED, end_of_period, forget_ended_periods, scramble
from .rates import (
    CODES_BY_ADDRESS,
    CODES_BY_BROWSER,
    NEW_GAMES,
    NEW_PLAYERS,
    SEARCHES,
    Rate,
    address_of,
)
from .slots import ANALYSES, PERFECT_SEARCHES, Slots

__all__ = [
    "ANALYSES",
    "CODES_BY_ADDRESS",
    "CODES_BY_BROWSER",
    "NEVER_SAVED",
    "NEW_GAMES",
    "NEW_PLAYERS",
    "PERFECT_SEARCHES",
    "SEARCHES",
    "Rate",
    "Slots",
    "TooManyError",
    "address_of",
    "end_of_period",
    "forget_ended_periods",
    "scramble",
]
