"""Everything that is stored about a player: handing it over, and deleting it."""

from typing import Any

from django.db.models import QuerySet

from daily.groups import membership
from daily.tries import tries_of
from games import play
from games.forms import SettingsForm
from games.locks import holding, lock_games_of
from games.models import Game, Player
from puzzles.progress import Progress

from . import codes


def games_of(player: Player) -> QuerySet[Game]:
    return Game.played_by(player)


def export(player: Player) -> dict[str, Any]:
    code, progress = codes.latest(player), Progress.of(player)
    merged = Player.objects.filter(merged_into=player) if player.pk else Player.objects.none()
    settings = [*SettingsForm.Meta.fields, "shows_possible"]
    return {
        "format": 1,
        "nickname": player.nickname,
        "last_seen": player.last_seen if player.pk else None,
        "restore_code_made_at": code.created_at if code else None,
        "merged_players": [
            {"last_seen": day} for day in merged.values_list("last_seen", flat=True)
        ],
        "settings": {name: getattr(player, name) for name in settings},
        "games": [_game(game, player) for game in games_of(player).order_by("pk")],
        "daily_first_tries": [
            {"date": tried.board_id, "score": tried.score, "started_at": tried.started_at}
            for tried in tries_of(player).order_by("board")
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
            }
            for member in membership.memberships_of(player).select_related("group")
        ],
    }


def _game(game: Game, player: Player) -> dict[str, Any]:
    facts = ["key", "kind", "computer", "start", "sowings", "position", "winner", "resigned"]
    facts += ["used_undo", "used_hints", "created_at", "finished_at", "rules", "ending", "shuffle"]
    sides = sorted(game.sides_of(player))
    own = {"your_sides": sides, "your_nicknames": [game.nickname_of(side) for side in sides]}
    return own | {fact: getattr(game, fact) for fact in facts}


def erase(player: Player) -> None:
    """Delete a player. Each day's totals stay, a friend keeps a shared game, and a group goes on.

    Raise StaleError if they have just been merged or deleted.
    """
    with holding(player.pk):
        lock_games_of(player)
        play.leave(player)
        membership.remove(membership.memberships_of(player))
        player.delete()
