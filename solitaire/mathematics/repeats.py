"""When a row on an endless board comes back to an earlier shape."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Repeat:
    from_move: int
    period: int


def find_repeat(row: Sequence[int]) -> Repeat:
    """Play until a shape returns. One must: the stones are few and the row never stretches."""
    occupied = [place for place, stones in enumerate(row) if stones]
    if not occupied:
        raise ValueError("A row needs at least one stone.")
    shape = tuple(row[occupied[0] : occupied[-1] + 1])
    seen: dict[tuple[int, ...], int] = {}
    while shape not in seen:
        seen[shape] = len(seen)
        lifted = shape[0]
        rest = shape[1:]
        sown = tuple([stones + 1 for stones in rest[:lifted]])
        shape = sown + (1,) * (lifted - len(rest)) + rest[lifted:]
    return Repeat(seen[shape], len(seen) - seen[shape])
