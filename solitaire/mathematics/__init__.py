"""The mathematics of Mancala Solitaire, in plain Python and whole numbers.

>>> game = Game(Setup(holes=14, filled=5)).play()
>>> game.moves, game.ending, game.row()
(9, 'landed', [5, 4, 3, 2, 1])
>>> lower_wythoff(1_000_000)
1618033
"""

from .game import LANDED, Game, first_mirror
from .laws import full_board_ending, lower_wythoff, row_by_law
from .repeats import Repeat, find_repeat
from .setup import Setup, SetupError, parse_row

__all__ = [
    "LANDED",
    "Game",
    "Repeat",
    "Setup",
    "SetupError",
    "find_repeat",
    "first_mirror",
    "full_board_ending",
    "lower_wythoff",
    "parse_row",
    "row_by_law",
]
