"""What becomes of a browser's own player when a restore code brings another one there.

Two players are made one so that nothing is lost and no score improves. That cannot be undone, so
it is never done to two people: whoever has a code of their own is someone else.
"""

from contextlib import suppress

from django.utils import timezone

from daily.models import FirstTry
from daily.tries import count_streaks
from friends import personal_data as friends_data
from games.errors import StaleError
from games.models import Player
from games.players.locks import lock_games_of, locking
from games.playing import play
from groups import membership
from notifications import subscriptions
from puzzles import attempts

from . import codes
from .belongings import Belongings


class NotAgreedError(Exception):
    """The browser's player has a history, and nobody has said yet whose it is."""


def arrive(owner: Player, here: Player, adds_history: bool | None) -> Player:
    """Let a code's owner take over a browser from the player who is `here`, and return them.

    `adds_history` is None until the visitor has been asked. Raise StaleError if the owner has just
    been deleted.
    """
    if here.pk and here != owner and adds_history is not False:
        # If another request has merged or deleted whoever was here, there is nothing left to add.
        with suppress(StaleError), locking(here.pk, owner.pk):
            if not codes.latest(here):
                if adds_history is None and Belongings.of(here):
                    raise NotAgreedError
                _merge(Player.objects.get(pk=here.pk), Player.objects.get(pk=owner.pk))
    with locking(owner.pk):
        Player.objects.filter(pk=owner.pk).update(last_seen=timezone.localdate())
        return Player.objects.get(pk=owner.pk)


def _merge(source: Player, target: Player) -> None:
    """Move everything of `source` to `target`, whose settings stand. Both are locked."""
    lock_games_of(source, target)
    _merge_first_tries(source, target)
    play.hand_over(source, target)
    friends_data.hand_over(source, target)
    subscriptions.hand_over(source, target)
    membership.hand_over(source, target)
    attempts.hand_over(source, target)

    if source.current_game and not (target.current_game and target.current_game.sowings):
        target.current_game = source.current_game
    target.nickname = target.nickname or source.nickname
    target.face = target.face or source.face
    target.last_seen = max(source.last_seen, target.last_seen)
    target.save(update_fields=["current_game", "nickname", "face", "last_seen"])
    Player.objects.filter(pk=source.pk).update(
        merged_into=target,
        current_game=None,
        csrf_digest=None,
        nickname="",
        face="",
        south_name="",
        north_name="",
    )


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
    count_streaks(FirstTry.objects.of(target))
