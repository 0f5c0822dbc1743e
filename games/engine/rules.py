"""The rule sets. They differ only in what follows when the last seed falls into a pit."""

import re
from collections.abc import Sequence
from enum import StrEnum

from .board import Side, facing
from .errors import NotationError, gettext_noop


class Rules(StrEnum):
    KALAH = "kalah"
    """A last seed in an empty pit of one's own captures, if the facing pit has seeds."""
    EMPTY_CAPTURE = "empty-capture"
    """The same, but that seed is stored even if the facing pit is empty."""
    NO_CAPTURE = "no-capture"
    """The turn just ends."""
    AVALANCHE = "avalanche"
    """A last seed in a pit with seeds, on either side, lifts them all. Nothing is captured."""

    @classmethod
    def named(cls, name: str) -> "Rules":
        try:
            return cls(re.sub(r"[\s_]+", "-", name.strip().lower()))
        except ValueError:
            message = gettext_noop("There are no rules of that name. The names are %(names)s.")
            raise NotationError(message, "unknown_rules", {"names": ", ".join(cls)}) from None

    def lifts_again(self, counts: Sequence[int], pit: int) -> bool:
        """Say whether the sowing goes on from the pit that its last seed has fallen into."""
        return counts[pit] > 1 and self is Rules.AVALANCHE

    def captured_pits(self, counts: Sequence[int], side: Side, last: int) -> tuple[int, ...]:
        """Return the pits that `side` empties into its store, when its sowing ends in `last`."""
        if counts[last] > 1 or last not in side.row or self in (Rules.NO_CAPTURE, Rules.AVALANCHE):
            return ()
        if counts[facing(last)]:
            return last, facing(last)
        return (last,) if self is Rules.EMPTY_CAPTURE else ()
