"""This app's part in exporting, merging and deleting a player, who is locked for the last two."""

from collections import defaultdict
from typing import Any

from django.db.models import F

from games.models import Game, Player

from . import seats
from .models import Match, Reaction, Removal


def export(player: Player) -> dict[str, Any]:
    if not player.pk:
        return {}
    reactions = Reaction.objects.order_by("pk").values("words", "sent_at")
    removals = Removal.objects.order_by("pk").values("created_at")
    looks = seats.of_player(player.pk).exclude(looked_at=None).order_by("pk")
    return {
        "reactions_sent": list(reactions.filter(sender=player)),
        "reactions_received": list(reactions.filter(reader=player)),
        "people_removed": list(removals.filter(player=player)),
        "removed_by_others": list(removals.filter(removed=player)),
        "last_looks_at_games": list(looks.values("looked_at", game=F("match__game__key"))),
    }


def hand_over(source: Player, target: Player) -> None:
    """What was between the two themselves goes. A removal by or of either holds for both."""
    both = [source, target]
    Reaction.objects.filter(sender__in=both, reader__in=both).delete()
    Reaction.objects.filter(sender=source).update(sender=target)
    Reaction.objects.filter(reader=source).update(reader=target)
    Removal.objects.filter(player__in=both, removed__in=both).delete()
    for own, other in (("player", "removed"), ("removed", "player")):
        moving = Removal.objects.filter(**{own: source})
        already = Removal.objects.filter(**{own: target}).values(other)
        moving.filter(**{f"{other}__in": already}).delete()
        moving.update(**{own: target})


def mark_as_left(player: Player) -> None:
    """Keep each friend's matches with this player together, for after the seats are emptied."""
    own = Match.objects.filter(game__in=Game.objects.played_by(player))
    removers = set(Removal.objects.filter(removed=player).values_list("player", flat=True))
    by_friend = defaultdict(list)
    for match, south, north in own.values_list("pk", "game__south", "game__north"):
        friend = north if south == player.pk else south
        if friend and friend not in removers:
            by_friend[friend].append(match)
    for matches in by_friend.values():
        Match.objects.filter(pk__in=matches).update(left_with=max(matches))
    seats.of_player(player.pk).delete()
