"""The board at `/`, and the pages on which a visitor chooses how to play."""

from .board import play, play_context, record, resume
from .choices import keep_or_restart, new_game, settings, sound

__all__ = [
    "keep_or_restart",
    "new_game",
    "play",
    "play_context",
    "record",
    "resume",
    "settings",
    "sound",
]
