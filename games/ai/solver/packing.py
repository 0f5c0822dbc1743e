"""Between a `Position` and what the kernel searches: two rows, and shares of the seeds in play."""

from games.engine import Position

Rows = tuple[int, int]


def pack(position: Position) -> Rows:
    """Return the mover's row and the opponent's, a byte a pit with pit 1 lowest."""
    side = position.to_move
    return (
        int.from_bytes(position.row(side), "little"),
        int.from_bytes(position.row(side.other), "little"),
    )


def value_of_share(position: Position, share: int) -> int:
    """Return the mover's final margin, if they store `share` of the seeds in play."""
    return position.margin(position.to_move) + 2 * share - position.seeds_in_play


def share_for_value(position: Position, value: int) -> int:
    """Return the smallest share with which the mover ends at least `value` ahead."""
    return (value - position.margin(position.to_move) + position.seeds_in_play + 1) // 2
