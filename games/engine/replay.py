"""Playing a written game through."""

from collections.abc import Iterable

from .errors import IllegalPitError
from .notation import parse_pits
from .position import Position
from .sowing import Sowing


def replay(start: Position, pits: str | Iterable[int]) -> list[Sowing]:
    """Sow each pit in turn. An illegal one is reported with its place in the game."""
    sowings = []
    position = start
    for place, pit in enumerate(parse_pits(pits) if isinstance(pits, str) else pits, 1):
        try:
            sowing = position.sow(pit)
        except IllegalPitError as error:
            raise IllegalPitError(f"Sowing {place} cannot be played. {error}") from None
        sowings.append(sowing)
        position = sowing.after
    return sowings
