from .change import Change
from .game import Game, new_key
from .kind import Kind
from .player import OwnedQuerySet, Player
from .rate_counter import RateCounter
from .search import Search, Wait
from .start import Start

__all__ = [
    "Change",
    "Game",
    "Kind",
    "OwnedQuerySet",
    "Player",
    "RateCounter",
    "Search",
    "Start",
    "Wait",
    "new_key",
]
