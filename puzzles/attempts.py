"""Writing down attempts. The caller holds the lock of each player."""

from games.models import Player

from . import collection
from .models import Attempt
from .puzzle import Puzzle
from .rating import Rating


def record(player: Player, puzzle: Puzzle, *, is_clean: bool) -> bool:
    """Return whether this was the first attempt, which alone is rated.

    A later one can solve a missed puzzle, but never unsolves one.
    """
    earlier = Attempt.objects.of(player).filter(puzzle=puzzle.id)
    if earlier.exists():
        if is_clean:
            earlier.update(is_missed=False)
        return False
    last = Attempt.objects.of(player).last()
    attempt = Attempt(player=player, puzzle=puzzle.id, was_solved=is_clean, is_missed=not is_clean)
    attempt.rating, attempt.deviation = (last.rated if last else Rating()).after(
        puzzle.rating, is_clean
    )
    attempt.save()
    return True


def hand_over(source: Player, target: Player) -> None:
    """Rate both players' attempts as one player's.

    Of two at one puzzle the earlier is rated, and the puzzle is solved if either has solved it.
    """
    kept: dict[int, Attempt] = {}
    rated = Rating()
    puzzles = collection.by_id()
    for attempt in Attempt.objects.filter(player__in=[source, target]).order_by("pk"):
        if earlier := kept.get(attempt.puzzle):
            earlier.is_missed = earlier.is_missed and attempt.is_missed
            continue
        rated = rated.after(puzzles[attempt.puzzle].rating, attempt.was_solved)
        attempt.player = target
        attempt.rating, attempt.deviation = rated
        kept[attempt.puzzle] = attempt
    Attempt.objects.filter(player__in=[source, target]).delete()
    Attempt.objects.bulk_create(kept.values())
