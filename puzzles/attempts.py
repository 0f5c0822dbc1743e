"""Writing down attempts. The caller holds the lock of each player."""

from django.db.models import QuerySet

from games.models import Player

from .models import Attempt


def attempts_of(player: Player) -> QuerySet[Attempt]:
    """The earliest first."""
    own = Attempt.objects.filter(player=player) if player.pk else Attempt.objects.none()
    return own.order_by("tried_at", "pk")


def record(player: Player, puzzle: int, *, is_clean: bool) -> None:
    """Only a first attempt is rated. A later one decides whether the puzzle is still missed."""
    Attempt.objects.update_or_create(
        player=player,
        puzzle=puzzle,
        defaults={"is_missed": not is_clean},
        create_defaults={"is_missed": not is_clean, "was_solved": is_clean},
    )


def hand_over(source: Player, target: Player) -> None:
    """Of two attempts at one puzzle the earlier stays, as the other was not a first."""
    both = Attempt.objects.filter(player__in=[source, target])
    latest_first = both.order_by("-tried_at", "-pk").values_list("puzzle", "pk")
    both.exclude(pk__in=dict(latest_first).values()).delete()
    both.update(player=target)
