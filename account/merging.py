"""Making two players one, so that nothing is lost and no score improves."""

from django.db import transaction

from daily.models import FirstTry
from games import play
from games.models import Game, Player

from .models import RestoreCode


@transaction.atomic
def merge(source: Player, target: Player) -> Player:
    """Move everything of `source` to `target`, whose settings stand. Return who both now are."""
    # Locked and read again: had each restored the other's code at once, they would chase each
    # other for ever. SQLite ignores the lock, but runs one transaction at a time.
    both = Player.objects.select_for_update().filter(pk__in=[source.pk, target.pk]).order_by("pk")
    fresh = {player.pk: player.merged_into or player for player in both}
    source, target = fresh.get(source.pk, target), fresh.get(target.pk, source)
    if source == target:
        return target

    _merge_first_tries(source, target)
    play.hand_over(source, target)
    RestoreCode.objects.filter(player=source).update(player=target)
    Player.objects.filter(merged_into=source).update(merged_into=target)

    if source.current_game and not (target.current_game and target.current_game.sowings):
        target.current_game = source.current_game
    target.nickname = target.nickname or source.nickname
    target.last_seen = max(source.last_seen, target.last_seen)
    target.save(update_fields=["current_game", "nickname", "last_seen"])
    Player.objects.filter(pk=source.pk).update(merged_into=target, current_game=None, nickname="")
    return target


def _merge_first_tries(source: Player, target: Player) -> None:
    days = set()
    for tried in FirstTry.objects.filter(player__in=[source, target]).order_by("started_at", "pk"):
        if tried.board_id in days:
            # The later game is kept as practice. That day's totals, which others have seen, stand.
            play.make_practice(Game.objects.select_for_update().get(pk=tried.game_id))
            tried.delete()
        days.add(tried.board_id)
    FirstTry.objects.filter(player=source).update(player=target)
