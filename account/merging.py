"""Making two players one, so that nothing is lost and no score improves."""

from daily.groups import membership
from daily.models import FirstTry
from daily.tries import count_streaks, tries_of
from games import play
from games.locks import holding, lock_games_of
from games.models import Player
from games.play import StaleError
from puzzles import attempts

from .models import RestoreCode


def merge(source: Player, target: Player) -> Player:
    """Move everything of `source` to `target`, whose settings stand. Return who both now are.

    Raise StaleError if `target` has just been deleted.
    """
    while source != target:
        try:
            with holding(source.pk, target.pk):
                return _move(Player.objects.get(pk=source.pk), Player.objects.get(pk=target.pk))
        except StaleError:
            # Another restore or a deletion came first, so find out who each has become.
            if not (survivor := _as_now(target)):
                raise
            source, target = _as_now(source) or survivor, survivor
    return target


def _as_now(player: Player) -> Player | None:
    found = Player.objects.select_related("merged_into").filter(pk=player.pk).first()
    return found and (found.merged_into or found)


def _move(source: Player, target: Player) -> Player:
    lock_games_of(source, target)
    _merge_first_tries(source, target)
    play.hand_over(source, target)
    membership.hand_over(source, target)
    attempts.hand_over(source, target)
    RestoreCode.objects.filter(player=source).update(player=target)
    Player.objects.filter(merged_into=source).update(merged_into=target)

    if source.current_game and not (target.current_game and target.current_game.sowings):
        target.current_game = source.current_game
    target.nickname = target.nickname or source.nickname
    target.last_seen = max(source.last_seen, target.last_seen)
    target.save(update_fields=["current_game", "nickname", "last_seen"])
    Player.objects.filter(pk=source.pk).update(
        merged_into=target, current_game=None, claim=None, nickname="", south_name="", north_name=""
    )
    return target


def _merge_first_tries(source: Player, target: Player) -> None:
    """Of two tries on one day, a finished one beats an unfinished one, and then the earlier."""
    tries = FirstTry.objects.filter(player__in=[source, target]).order_by("started_at", "pk")
    days = set()
    for tried in sorted(tries, key=lambda tried: tried.score is None):
        if tried.board_id in days:
            # The other game is kept as practice. That day's totals, which others have seen, stand.
            play.make_practice(tried.game)
            tried.delete()
        days.add(tried.board_id)
    FirstTry.objects.filter(player=source).update(player=target)
    count_streaks(tries_of(target))
