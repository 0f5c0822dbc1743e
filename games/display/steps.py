"""Stepping through a game that is already written, with the place in the address."""

import re
from dataclasses import dataclass
from typing import Self

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.responses import AFTER_A_LINK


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
        text = query.get("at", "").strip(AFTER_A_LINK)
        at = min(int(text), total) if re.fullmatch("[0-9]{1,9}", text) else usual
        return cls(at, total, address, unseen=int(at > 0 and "animate" in query))

    def to(self, at: int) -> str:
        return f"{self.address}{'&' if '?' in self.address else '?'}at={at}"

    @property
    def here(self) -> str:
        return self.to(self.at)

    @property
    def buttons(self) -> list[tuple[str, str, str]]:
        """Name, label and address of each button. No address means that it leads nowhere."""
        can_go_back, can_go_on = self.at > 0, self.at < self.total
        return [
            ("first", _("Start"), self.to(0) if can_go_back else ""),
            ("back", _("Back"), self.to(self.at - 1) if can_go_back else ""),
            ("next", _("Next"), self.to(self.at + 1) + "&animate=1" if can_go_on else ""),
            ("last", _("End"), self.to(self.total) if can_go_on else ""),
        ]
