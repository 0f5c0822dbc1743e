from collections.abc import Sequence

from games.engine.board import Side

from .kalah import Kalah


class EmptyCapture(Kalah):
    """A last seed in an empty pit of one's own is stored even if the facing pit is empty."""

    plays_like = "kalah"

    def captured_pits(self, counts: Sequence[int], side: Side, last: int) -> tuple[int, ...]:
        if last in side.row and counts[last] == 1:
            return super().captured_pits(counts, side, last) or (last,)
        return ()
