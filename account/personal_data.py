"""Everything that is stored about a player: handing it over, and deleting it."""

from typing import Any

from django.db.models import F

from daily.models import FirstTry
from friends import personal_data as friends_data
from games.choosing.forms import SettingsForm
from games.models import Clock, Game, Player
from games.players.locks import lock_games_of, locking
from games.playing import play
from groups import membership
from groups.models import Member
from groups.tournaments import personal_data as tournaments
from notifications import subscriptions
from puzzles.progress import Progress

from . import codes


def export(player: Player) -> dict[str, Any]:
    code = codes.latest(player)
    progress = Progress.of(player)
    merged = Player.objects.filter(merged_into=player) if player.pk else Player.objects.none()
    settings = [*SettingsForm.Meta.fields, "shows_possible", "shows_reactions"]
    return {
        "format": 1,
        "nickname": player.nickname,
        "last_seen": player.last_seen if player.pk else None,
        "restore_code_made_at": code.created_at if code else None,
        "merged_players": [
            {"last_seen": day} for day in merged.values_list("last_seen", flat=True)
        ],
        "settings": {name: getattr(player, name) for name in settings},
        "games": [_game(game, player) for game in Game.objects.played_by(player).order_by("pk")],
        "daily_first_tries": [
            {
                "date": tried.board_id,
                "score": tried.score,
                "started_at": tried.started_at,
                "time_zone": tried.zone,
            }
            for tried in FirstTry.objects.of(player).order_by("board")
        ],
        "puzzle_rating": progress.rating if progress.latest else None,
        "puzzle_attempts": list(
            progress.attempts.values("puzzle", "was_solved", "is_missed", "tried_at")
        ),
        "groups": [
            {
                "name": member.group.name,
                "your_name": member.name,
                "joined_at": member.joined_at,
                "you_look_after_it": membership.is_keeper(member),
                "tournaments": tournaments.export(member),
            }
            for member in Member.objects.of(player).select_related("group")
        ],
        "clocks": list(
            Clock.objects.filter(game__in=Game.objects.played_by(player))
            .order_by("pk")
            .values("control", "south_left", "north_left", key=F("game__key"))
        ),
        **friends_data.export(player),
        "notifications": subscriptions.export(player),
    }


def _game(game: Game, player: Player) -> dict[str, Any]:
    facts = ["key", "kind", "computer", "rules", "shuffle", "sowings", "winner", "resigned"]
    facts += ["ending", "used_undo", "used_hints", "created_at", "finished_at"]
    sides = sorted(game.sides_of(player))
    return {
        "your_sides": sides,
        "your_nicknames": [game.nickname_of(side) for side in sides],
        "start": game.start_text,
        "position": game.position_text,
        **{fact: getattr(game, fact) for fact in facts},
    }


def erase(player: Player) -> None:
    """Delete a player. Each day's totals stay, a friend keeps a shared game, and a group goes on.

    Raise StaleError if they have just been merged or deleted.
    """
    with locking(player.pk):
        lock_games_of(player)
        friends_data.mark_as_left(player)
        play.leave(player)
        membership.remove(Member.objects.of(player))
        player.delete()
