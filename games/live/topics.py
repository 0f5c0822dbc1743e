"""What a stream can follow. A topic is `KIND:NAME`, and a page is told only the kind."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from games.models import Change, Game

_KEPT_FOR = timedelta(minutes=1)


def of_game(key: str) -> str:
    """Anyone who has a game's key has been shown that game."""
    return f"game:{key}"


def of_friends(player_id: UUID) -> str:
    """All of one player's games by link."""
    return f"friends:{player_id}"


def of_company(player_id: UUID) -> str:
    """What one player's friends do beside the board: coming, going, reacting and asking."""
    return f"company:{player_id}"


def of_seat(player_id: UUID) -> str:
    """One player's place in a tournament: their game there, and the next."""
    return f"seat:{player_id}"


def of_searches(asker: str) -> str:
    """All the searches that one browser waits for."""
    return f"searches:{asker}"


def announce_game(game: Game) -> None:
    """Call this in the transaction that changes it, so that the two are never seen apart."""
    seated = filter(None, {game.south_id, game.north_id})
    changes = [Change(topic=of_game(game.key), about=str(game.version))]
    changes += [Change(topic=of_friends(player), about=game.key) for player in seated]
    Change.objects.bulk_create(changes)


def announce_to_players(game: Game, *topics: Callable[[UUID], str]) -> None:
    """Tell a game's players, and no watcher, of something that leaves its board as it is."""
    seated = filter(None, {game.south_id, game.north_id})
    Change.objects.bulk_create(
        Change(topic=topic_of(player), about=game.key) for player in seated for topic_of in topics
    )


def announce_friends(player_id: UUID, game: Game) -> None:
    """Tell someone of a game in which they have no seat yet."""
    Change.objects.create(topic=of_friends(player_id), about=game.key)


def announce_seats(player_ids: Iterable[UUID]) -> None:
    Change.objects.bulk_create(Change(topic=of_seat(player)) for player in player_ids)


def announce_searches(askers: Iterable[str]) -> None:
    Change.objects.bulk_create(Change(topic=of_searches(asker)) for asker in askers)


def forget_old_changes() -> None:
    old = Change.objects.filter(created_at__lt=timezone.now() - _KEPT_FOR)
    if old.exists():  # Reading takes no lock.
        old.delete()
