"""A game as one viewer sees it: everything that the board partial draws, says and animates."""

from .board import Board
from .hole import Note
from .voice import Voice, seeds

__all__ = ["Board", "Note", "Voice", "seeds"]
