"""A game as one viewer sees it: everything that the board partial draws, says and animates."""

from .board import Board
from .errors import words_for
from .hole import Note
from .rule_words import RULE_NAMES, RULE_SUMMARIES
from .sentences import Role, Sentences
from .voice import Voice, in_a_row

__all__ = [
    "RULE_NAMES",
    "RULE_SUMMARIES",
    "Board",
    "Note",
    "Role",
    "Sentences",
    "Voice",
    "in_a_row",
    "words_for",
]
