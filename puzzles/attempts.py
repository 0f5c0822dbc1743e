"""Writing down attempts. The caller holds the lock of each player."""

from django.db.models import QuerySet

from games.models import Player

from . import collection
from .models import Attempt
from .puzzle import Puzzle
from .rating import Rating


def attempts_of(player: Player) -> QuerySet[Attempt]:
    """The earliest first."""
    own = Attempt.objects.filter(player=player) if player.pk else Attempt.objects.none()
    return own.order_by("pk")


def record(player: Player, puzzle: Puzzle, *, is_clean: bool) -> None:
    """Only a first attempt is rated. A later one decides whether the puzzle is still missed."""
    if attempts_of(player).filter(puzzle=puzzle.id).update(is_missed=not is_clean):
        return
    last = attempts_of(player).last()
    attempt = Attempt(player=player, puzzle=puzzle.id, was_solved=is_clean, is_missed=not is_clean)
    attempt.rating, attempt.deviation = (last.rated if last else Rating()).after(
        puzzle.rating, is_clean
    )
    attempt.save()


def hand_over(source: Player, target: Player) -> None:
    """Rate both players' attempts as one player's. Of two at one puzzle, the earlier stays."""
    kept: dict[int, Attempt] = {}
    rated, puzzles = Rating(), collection.by_id()
    for attempt in Attempt.objects.filter(player__in=[source, target]).order_by("pk"):
        if kept.setdefault(attempt.puzzle, attempt) is attempt:
            rated = rated.after(puzzles[attempt.puzzle].rating, attempt.was_solved)
            attempt.player, (attempt.rating, attempt.deviation) = target, rated
    Attempt.objects.filter(player__in=[source, target]).delete()
    Attempt.objects.bulk_create(kept.values())
