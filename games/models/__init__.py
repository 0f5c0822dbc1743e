from .game import Game, new_key
from .kind import Kind
from .player import OwnedQuerySet, Player
from .rate_counter import RateCounter
from .search import Search
from .start import Start

__all__ = ["Game", "Kind", "OwnedQuerySet", "Player", "RateCounter", "Search", "Start", "new_key"]
