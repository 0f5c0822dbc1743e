"""The rule sets. They differ only in what follows when the last seed falls into a pit."""

import re
from collections.abc import Sequence
from enum import StrEnum

from .board import Side, facing
from .errors import NotationError, gettext_noop

_ON_THE_PAGE = {
    "classic": "kalah",
    "lone-seed-captures": "empty-capture",
    "no-captures": "no-capture",
}
"""People also type the names that they see."""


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
        name = re.sub(r"[\s_]+", "-", name.strip().lower())
        try:
            return cls(_ON_THE_PAGE.get(name, name))
        except ValueError:
            message = gettext_noop("There are no rules of that name. The names are %(names)s.")
            raise NotationError(message, "unknown_rules", {"names": ", ".join(cls)}) from None

    @classmethod
    def split_off(cls, text: str) -> tuple["Rules | None", str]:
        """Return the rules that a text names in front of its numbers, if any, and the rest."""
        names = "|".join(name.replace("-", "[ _-]") for name in [*cls, *_ON_THE_PAGE])
        found = re.match(rf"[\s\"“]*({names})[\s:,;]+(?=[\d(\[])", text, re.IGNORECASE | re.ASCII)
        return (cls.named(found[1]), text[found.end() :]) if found else (None, text)

    @property
    def has_captures(self) -> bool:
        return self in (Rules.KALAH, Rules.EMPTY_CAPTURE)

    @property
    def has_relays(self) -> bool:
        """Whether a sowing can lift more than once."""
        return self is Rules.AVALANCHE

    def lifts_again(self, counts: Sequence[int], pit: int) -> bool:
        """Say whether the sowing goes on from the pit that its last seed has fallen into."""
        return counts[pit] > 1 and self.has_relays

    def captured_pits(self, counts: Sequence[int], side: Side, last: int) -> tuple[int, ...]:
        """Return the pits that `side` empties into its store, when its sowing ends in `last`."""
        if counts[last] > 1 or last not in side.row or not self.has_captures:
            return ()
        if counts[facing(last)]:
            return last, facing(last)
        return (last,) if self is Rules.EMPTY_CAPTURE else ()
