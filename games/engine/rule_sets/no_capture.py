from collections.abc import Sequence

from games.engine.board import Side

from .kalah import Kalah


class NoCapture(Kalah):
    """A last seed in a pit just ends the turn."""

    has_captures = False

    def captured_pits(self, counts: Sequence[int], side: Side, last: int) -> tuple[int, ...]:
        return ()
