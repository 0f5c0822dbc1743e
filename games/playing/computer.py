"""Choosing the computer's pit. Only Perfect may need longer than a request should take."""

import random

from games import ai, searches
from games.ai.levels import daily_opponent
from games.ai.levels.perfect import perfect_pits
from games.ai.solver import book
from games.ai.solver.reach import REACH
from games.ai.solver.searcher import borrowed
from games.ai.solver.tables import table_cache
from games.engine import Position
from games.models import Game, Player

FIXED_OPPONENT = "daily-"

_PATIENCE_SECONDS = 3


def pit_for(game: Game, position: Position) -> int | None:
    """Return the pit that a game's computer sows, or None if a worker is still searching."""
    if game.computer.startswith(FIXED_OPPONENT):
        return daily_opponent.reply(position, int(game.computer.removeprefix(FIXED_OPPONENT)))
    if game.computer != Player.Level.PERFECT or _is_quick(position):
        return ai.choose_pit(position, game.computer)

    def look() -> list[int] | None:
        # An answer that was found with smaller tables is not used again.
        asked = [subject := f"{position.full_notation} {table_cache.current(position.rules).seeds}"]
        return searches.want(perfect, asked, searches.Urgency.GAME, str(game.south_id)).get(subject)

    pits = searches.wait_for(look, _PATIENCE_SECONDS)
    return random.choice(pits) if pits else None


@searches.search_task
def perfect(subject: str) -> list[int]:
    position, _table_seeds = subject.rsplit(maxsplit=1)
    with borrowed() as searcher:
        return list(perfect_pits(searcher, Position.parse(position)))


def _is_quick(position: Position) -> bool:
    beyond_tables = position.seeds_in_play - table_cache.current(position.rules).seeds
    is_small = beyond_tables <= REACH[position.rules].quick
    return is_small or len(position.legal_pits()) == 1 or book.look_up(position) is not None
