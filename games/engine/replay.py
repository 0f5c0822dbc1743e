"""Playing a written game through."""

from collections.abc import Iterable

from .errors import IllegalPitError, gettext_noop
from .notation import parse_pits, split_position_and_game
from .position import Position
from .rules import Rules
from .sowing import Sowing


def replay(start: Position, pits: str | Iterable[int]) -> list[Sowing]:
    """Sow each pit in turn. An illegal one is reported with its place in the game."""
    sowings = []
    position = start
    for place, pit in enumerate(parse_pits(pits) if isinstance(pits, str) else pits, 1):
        try:
            sowing = position.sow(pit)
        except IllegalPitError as error:
            message = gettext_noop("Sowing %(place)s cannot be played. %(cause)s")
            raise IllegalPitError(message, "unplayable", {"place": place, "cause": error}) from None
        sowings.append(sowing)
        position = sowing.after
    return sowings


def read_position_or_game(
    text: str, seeds: int = 4, rules: str = Rules.KALAH
) -> tuple[Position, list[Sowing]]:
    """Read a position, a game from the start with so many seeds, or a position and then a game."""
    position, game = split_position_and_game(text)
    start = Position.parse(position, rules) if position else Position.start(seeds, rules=rules)
    return start, replay(start, game)
