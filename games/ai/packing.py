"""From a `Position` to the two integers that the kernel searches."""

from games.engine import Position

Rows = tuple[int, int]


def pack(position: Position) -> Rows:
    """Return the mover's row and the opponent's, a byte a pit with pit 1 lowest."""
    side = position.to_move
    return (
        int.from_bytes(position.row(side), "little"),
        int.from_bytes(position.row(side.other), "little"),
    )
