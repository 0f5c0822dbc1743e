"""Stepping through a game that is already written, with the place in the address."""

import re
from dataclasses import dataclass
from typing import Self

from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext as _


@dataclass(frozen=True, slots=True)
class Steps:
    at: int
    """How many sowings have been made."""
    total: int
    address: str
    unseen: int = 0

    @classmethod
    def asked(cls, query: QueryDict, total: int, address: str, usual: int = 0) -> Self:
        """Read `at` from a query. A place that the game does not have becomes its nearest."""
        text = query.get("at", "").strip() or str(usual)
        if not re.fullmatch("[0-9]{1,9}", text):
            raise BadRequest
        at = min(int(text), total)
        is_animated = at > 0 and "animate" in query
        return cls(at, total, address, unseen=1 if is_animated else 0)

    def to(self, at: int) -> str:
        return f"{self.address}{'&' if '?' in self.address else '?'}at={at}"

    @property
    def here(self) -> str:
        return self.to(self.at)

    @property
    def buttons(self) -> list[tuple[str, str, str]]:
        """Name, label and address of each button. No address means that it leads nowhere."""
        can_go_back = self.at > 0
        can_go_on = self.at < self.total
        return [
            ("first", _("Start"), self.to(0) if can_go_back else ""),
            ("back", _("Back"), self.to(self.at - 1) if can_go_back else ""),
            ("next", _("Next"), self.to(self.at + 1) + "&animate=1" if can_go_on else ""),
            ("last", _("End"), self.to(self.total) if can_go_on else ""),
        ]
