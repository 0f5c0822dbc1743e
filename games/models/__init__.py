from .allowance import Allowance
from .game import Game, Kind, new_key
from .player import Player

__all__ = ["Allowance", "Game", "Kind", "Player", "new_key"]
