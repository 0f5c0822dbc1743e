from .allowance import Allowance
from .game import Game, Kind, new_key
from .lookup import by_primary_key, by_unique, update_where  # type: ignore[deprecated]
from .player import Player
from .search import Search
from .start import Start

__all__ = [
    "Allowance",
    "Game",
    "Kind",
    "Player",
    "Search",
    "Start",
    "by_primary_key",
    "by_unique",
    "new_key",
    "update_where",
]
