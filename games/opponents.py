"""Choosing the computer's pit. Only Perfect may need longer than a request should take."""

import random

from . import ai, searches
from .ai import book, fixed_opponent
from .ai.perfect import perfect_pits
from .ai.searcher import borrowed
from .ai.tables import keeper
from .engine import Position, Rules
from .models import Game, Player

FIXED_OPPONENT = "daily-"

_QUICK_BEYOND_TABLES = {
    Rules.KALAH: 10,
    Rules.EMPTY_CAPTURE: 10,
    Rules.NO_CAPTURE: 3,
    Rules.AVALANCHE: 6,
}
"""With no more seeds in play than this beyond the tables, a proof takes milliseconds."""
_PATIENCE_SECONDS = 3


def pit_for(game: Game, position: Position) -> int | None:
    """Return the pit that a game's computer sows, or None if a worker is still searching."""
    if game.computer.startswith(FIXED_OPPONENT):
        return fixed_opponent.reply(position, int(game.computer.removeprefix(FIXED_OPPONENT)))
    if game.computer != Player.Level.PERFECT or _is_quick(position):
        return ai.choose_pit(position, game.computer)

    def look() -> list[int] | None:
        # An answer that was found with smaller tables is not used again.
        asked = [subject := f"{position.full_notation} {keeper.current(position.rules).seeds}"]
        return searches.want(perfect, asked, searches.Urgency.GAME, str(game.south_id)).get(subject)

    pits = searches.wait_for(look, _PATIENCE_SECONDS)
    return random.choice(pits) if pits else None


@searches.search_task
def perfect(subject: str) -> list[int]:
    position, _table_seeds = subject.rsplit(maxsplit=1)
    with borrowed() as searcher:
        return list(perfect_pits(searcher, Position.parse(position)))


def _is_quick(position: Position) -> bool:
    beyond_tables = position.seeds_in_play - keeper.current(position.rules).seeds
    is_small = beyond_tables <= _QUICK_BEYOND_TABLES[position.rules]
    return is_small or len(position.legal_pits()) == 1 or book.look_up(position) is not None
