"""The names of the rule sets, which is how a position, a game or an address refers to one."""

import re
from enum import StrEnum

from .errors import NotationError, gettext_noop
from .rule_sets.avalanche import Avalanche
from .rule_sets.base import RuleSet
from .rule_sets.empty_capture import EmptyCapture
from .rule_sets.kalah import Kalah
from .rule_sets.no_capture import NoCapture
from .rule_sets.oware import Oware

_ON_THE_PAGE = {
    "classic": "kalah",
    "lone-seed-captures": "empty-capture",
    "no-captures": "no-capture",
    "awale": "oware",
    "awalé": "oware",
}
"""People also type the names that they see."""


class Rules(StrEnum):
    KALAH = "kalah"
    EMPTY_CAPTURE = "empty-capture"
    NO_CAPTURE = "no-capture"
    AVALANCHE = "avalanche"
    OWARE = "oware"

    @property
    def rule_set(self) -> RuleSet:
        return _RULE_SETS[self]

    @property
    def is_default(self) -> bool:
        """Whether these are the rules that go without saying."""
        return self is Rules.KALAH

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
        """Return the rules that a text names in front of its pits, if any, and the rest."""
        names = "|".join(name.replace("-", "[ _-]") for name in [*cls, *_ON_THE_PAGE])
        in_front = rf"[\s\"“]*({names})[\s:,;]+(?=[\d(\[]|[a-f]+\b)"
        found = re.match(in_front, text, re.IGNORECASE | re.ASCII)
        return (cls.named(found[1]), text[found.end() :]) if found else (None, text)


_RULE_SETS = {
    Rules.KALAH: Kalah(),
    Rules.EMPTY_CAPTURE: EmptyCapture(),
    Rules.NO_CAPTURE: NoCapture(),
    Rules.AVALANCHE: Avalanche(),
    Rules.OWARE: Oware(),
}
