"""The best true thing that can be said of a score, beside others."""

from collections.abc import Iterator, Sequence

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Player

from .models import DailyBoard
from .standings import Standings
from .stars import WINNING_SCORE, goals_for

_FEWEST_PLAYERS = 3
"""To be ahead of just one other says little."""


def best_comparison(
    board: DailyBoard, score: int, standings: Standings | None, earlier: Sequence[int]
) -> str:
    """Practice has no `standings`. `earlier` has the player's scores on earlier days."""
    return next(_best_first(board, score, standings, earlier))


def _best_first(
    board: DailyBoard, score: int, standings: Standings | None, earlier: Sequence[int]
) -> Iterator[str]:
    crowd = standings if standings and standings.players >= _FEWEST_PLAYERS else None
    if score == board.best:
        yield _("Perfect! Nobody could store more.")
    if crowd and crowd.rank == 1:
        yield ngettext(
            "The top score of %(players)s player",
            "The top score of %(players)s players",
            crowd.players,
        ) % {"players": intcomma(crowd.players)}
    yield from _beside_computers(board, score, ["sharp", "normal"])
    if crowd and crowd.better_than_percent >= 50:
        yield _("Better than %(percent)s%% of players") % {"percent": crowd.better_than_percent}
    if earlier and score > max(earlier):
        yield _("Your best score yet")
    yield from _beside_computers(board, score, ["easy"])
    if score >= WINNING_SCORE:
        yield _("You beat Clockwork!")
    if earlier and (more := score - earlier[-1]) > 0:
        yield ngettext("%(more)s more than last time", "%(more)s more than last time", more) % {
            "more": more
        }
    short = min(goal.seeds - score for goal in goals_for(None) if goal.seeds and goal.seeds > score)
    yield ngettext(
        "%(seeds)s seed from the next star", "%(seeds)s seeds from the next star", short
    ) % {"seeds": short}


def _beside_computers(board: DailyBoard, score: int, levels: Sequence[str]) -> Iterator[str]:
    for level in levels:
        if level not in board.level_scores:
            continue
        more = score - board.level_scores[level]
        facts = {"more": more, "name": Player.Level(level).label}
        if more > 0:
            yield (
                ngettext("%(more)s more than %(name)s", "%(more)s more than %(name)s", more) % facts
            )
        elif more == 0:
            yield _("As many as %(name)s") % facts
