"""Positions and games as people type, paste and save them. Nothing else guesses at text.

Only `translated`, which reads what a page in another language shows, needs Django.
"""

from .games import GoesOnError, read_game, read_pits, read_position_or_game

__all__ = ["GoesOnError", "read_game", "read_pits", "read_position_or_game"]
