from .change import Change
from .clock import Clock, TimeControl
from .game import Game, new_key
from .kind import Kind
from .player import OwnedQuerySet, Player
from .rate_counter import RateCounter
from .search import Search, Wait
from .start import Start

__all__ = [
    "Change",
    "Clock",
    "Game",
    "Kind",
    "OwnedQuerySet",
    "Player",
    "RateCounter",
    "Search",
    "Start",
    "TimeControl",
    "Wait",
    "new_key",
]
