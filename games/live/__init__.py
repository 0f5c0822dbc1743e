"""Telling open pages that something has changed. A page then asks for it in the ordinary way.

Whoever changes something calls `announce`. Each web process reads these announcements for all of
its streams together (`listener`), and `mancala_site/http/streams.py` sends them on.
"""

from .topics import announce_game, announce_searches, forget_old_changes

__all__ = ["announce_game", "announce_searches", "forget_old_changes"]
