"""How the analysis board is turned and addressed. It travels in the query, beside the position."""

from dataclasses import dataclass
from typing import Self

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.display import Role, Voice
from games.engine import Side


@dataclass(frozen=True, slots=True)
class Seating:
    near: Side = Side.SOUTH
    is_yours: bool = False
    """Whether the sides are You and Them, and not South and North."""

    @classmethod
    def asked(cls, query: QueryDict) -> Self:
        return cls(Side.NORTH if query.get("side") == Side.NORTH else Side.SOUTH, "you" in query)

    @property
    def query(self) -> dict[str, str]:
        turned = {"side": str(self.near)} if self.near is Side.NORTH else {}
        return turned | ({"you": "1"} if self.is_yours else {})

    @property
    def voice(self) -> Voice:
        return Voice.against(Role.OTHER_SIDE, self.near) if self.is_yours else Voice.neutral()

    @property
    def plates(self) -> dict[Side, str]:
        return {self.near.other: _("Them")} if self.is_yours else {}
