"""A game as a line in "My games"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from daily.models import DailyBoard
from daily.tries import boards_of
from friends.listing import title_for
from games.display import Voice
from games.display.computers import computer_name
from games.engine import Side
from games.models import Game, Kind, Player


@dataclass(frozen=True, slots=True)
class Line:
    game: Game
    title: str
    result: str
    score: str
    is_won: bool
    daily: DailyBoard | None = None

    @classmethod
    def all_of(cls, games: Sequence[Game], player: Player) -> list[Self]:
        boards = boards_of(games)
        return [cls.of(game, player, boards.get(game)) for game in games]

    @classmethod
    def of(cls, game: Game, player: Player, daily: DailyBoard | None = None) -> Self:
        own = game.sides_of(player)
        side = Side.NORTH if own == {Side.NORTH} else Side.SOUTH
        title = game.get_kind_display()
        if game.kind == Kind.COMPUTER:
            title = _("Against %(name)s") % {"name": computer_name(game)}
        elif game.kind == Kind.FRIEND:
            title = title_for(game, player)
        elif daily and game.kind == Kind.DAILY:
            title = str(daily)
        elif daily:
            title = _("Daily Board #%(number)s, practice") % {"number": daily.number}
        is_won = len(own) == 1 and game.winner == side
        if not game.is_finished or game.winner == Game.TIE:
            result = _("Tie") if game.is_finished else ""
        elif len(own) > 1:
            result = Voice.of_game(game, player).name(Side(game.winner))
        else:
            result = _("Won") if is_won else _("Lost")
        score = f"{game.position.store(side)}–{game.position.store(side.other)}"
        return cls(game, title, result, score, is_won, daily)
