"""Keeping a player from being merged or deleted while something of theirs is written."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from games.errors import StaleError
from games.models import Game, Player


@contextmanager
def locking(*player_ids: UUID) -> Iterator[None]:
    """Run a transaction with these players locked, or raise StaleError if one is no more.

    Whatever gives a player a row, merges or deletes them runs inside this. Players are locked
    before games, and both in the order of their keys, so no two requests wait for each other.
    SQLite ignores the locks, but runs one transaction at a time.
    """
    keys = set(player_ids)
    with transaction.atomic():
        # A full lock would also stop the check of a foreign key, in a friend's transaction.
        rows = Player.objects.select_for_update(no_key=True).order_by("pk")
        if len(rows.filter(pk__in=keys, merged_into=None).values_list("pk")) < len(keys):
            raise StaleError
        yield


def lock_games_of(*players: Player) -> None:
    """Inside `locking`, also keep every game of these players from changing."""
    games = Game.objects.filter(south__in=players) | Game.objects.filter(north__in=players)
    list(games.select_for_update().order_by("pk").values_list("pk"))
