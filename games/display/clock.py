"""A game's clock as `templates/games/_clocks.html` shows it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from django.utils import timezone

from games.models import Clock

from .state import BoardState

_MILLISECOND = timedelta(milliseconds=1)


@dataclass(frozen=True, slots=True)
class Dial:
    name: str
    left_ms: int
    runs_in_ms: int | None
    """None unless it is this side's time that counts."""

    @property
    def shown(self) -> str:
        minutes, seconds = divmod(ceil(self.left_ms / 1000), 60)
        return f"{minutes}:{seconds:02}"


def dials_of(clock: Clock | None, board: BoardState) -> list[Dial]:
    if not clock:
        return []
    now = timezone.now()
    runs_in = max((clock.runs_from - now) // _MILLISECOND, 0) if clock.runs_from else None
    return [
        Dial(
            board.plate(side),
            clock.left(side, now) // _MILLISECOND,
            runs_in if side == clock.side else None,
        )
        for side in (board.near, board.near.other)
    ]


def stamp_of(falls_at: datetime | None) -> str:
    """A poll names this, as an outage moves a clock and leaves its game's version alone."""
    return f"{falls_at.timestamp():.0f}" if falls_at else ""
