"""The computer's turn. Only Perfect may need longer than a request should take."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games import ai, searches
from games.ai.levels import daily_opponent
from games.ai.levels.perfect import perfect_pits
from games.ai.solver import book
from games.ai.solver.reach import REACH
from games.ai.solver.tables import table_cache
from games.engine import Position, Side, Sowing
from games.errors import StaleError
from games.models import Game, Player

from . import play

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

FIXED_OPPONENT = "daily-"


def quick_pits(game: Game, after: Sequence[Sowing] = ()) -> list[int]:
    """Return the computer's turn, as far as it needs no worker. `after` is not stored yet."""
    if not game.computer:
        return []
    return _turn(game, after, lambda position: _quick_pit(game.computer, position))


def ask_worker(game: Game, asker: str) -> None:
    searches.want(PerfectReply(game.pk, game.version), searches.Urgency.GAME, asker)


@dataclass(frozen=True)
class PerfectReply(searches.Task):
    game: int
    version: int

    def run(self, searcher: "Searcher") -> None:
        if game := Game.objects.filter(pk=self.game, version=self.version).first():
            pits = _turn(game, (), lambda position: random.choice(perfect_pits(searcher, position)))
            with suppress(StaleError):  # The player has undone their move, or begun another game.
                play.sow(game, pits, by_person=False)


def _turn(
    game: Game, after: Sequence[Sowing], choose: Callable[[Position], int | None]
) -> list[int]:
    position = after[-1].after if after else game.reached
    pits = []
    while position.to_move is Side.NORTH and not position.is_over and (pit := choose(position)):
        pits.append(pit)
        position = position.sow(pit).after
    return pits


def _quick_pit(computer: str, position: Position) -> int | None:
    if computer.startswith(FIXED_OPPONENT):
        return daily_opponent.reply(position, int(computer.removeprefix(FIXED_OPPONENT)))
    if computer != Player.Level.PERFECT or _is_quick(position):
        return ai.choose_pit(position, computer)
    return None


def _is_quick(position: Position) -> bool:
    beyond_tables = position.seeds_in_play - table_cache.current(position.rules).seeds
    is_small = beyond_tables <= REACH[position.rules].quick
    return is_small or len(position.legal_pits()) == 1 or book.look_up(position) is not None
