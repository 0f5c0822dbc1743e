"""A tournament as its pages show it, and as a CSV file."""

import csv
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from groups.models import Entrant, Pairing, Tournament

from . import entrants, games
from .standings import points_of, standings

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

_PODIUM = 3
_LIVE_BOARDS = 3


@dataclass(frozen=True, slots=True)
class Line:
    entrant: Entrant
    place: int
    points: float
    tie_break: float
    by_round: list[float | None]
    """None for a round with no result."""


@dataclass(frozen=True)
class Results:
    tournament: Tournament

    @cached_property
    def lines(self) -> list[Line]:
        played = games.played(self.tournament)
        by_id = self.tournament.entrants.select_related("member").in_bulk()
        numbers = range(1, self.tournament.round + 1)
        rounds = [points_of(game for game in played if game.round == number) for number in numbers]
        return [
            Line(
                by_id[each.player],
                each.place,
                each.points,
                each.tie_break,
                [points.get(each.player) for points in rounds],
            )
            for each in standings(played, is_round_robin=self.tournament.is_round_robin)
        ]

    def line_of(self, entrant: Entrant | None) -> Line | None:
        return next((line for line in self.lines if line.entrant == entrant), None)

    @property
    def podium(self) -> list[tuple[int, list[Line]]]:
        """Each of the first three places that someone has, with all who share it."""
        steps = [
            (place, [line for line in self.lines if line.place == place])
            for place in range(1, _PODIUM + 1)
        ]
        return [(place, lines) for place, lines in steps if lines]

    @cached_property
    def pairings(self) -> list[Pairing]:
        now = self.tournament.pairings.filter(round=self.tournament.round)
        return list(now.select_related("game", "south__member", "north__member"))

    @cached_property
    def tables(self) -> list[list[Pairing]]:
        """Each table's one or two legs."""
        tables: dict[int, list[Pairing]] = {}
        for pairing in self.pairings:
            tables.setdefault(pairing.table, []).append(pairing)
        return list(tables.values())

    @cached_property
    def under_way(self) -> list[Pairing]:
        open_legs = ([leg for leg in table if not leg.winner] for table in self.tables)
        return [legs[0] for legs in open_legs if legs]

    @property
    def live_boards(self) -> list[Pairing]:
        return self.under_way[:_LIVE_BOARDS]

    @cached_property
    def present(self) -> list[Entrant]:
        return list(entrants.present(self.tournament))

    @property
    def away(self) -> list[Entrant]:
        """Those who would miss the next round, though they have not left it."""
        entered = self.tournament.entrants.filter(is_out=False).exclude(member=None)
        return [each for each in entered.select_related("member") if each not in self.present]

    @property
    def latecomers(self) -> list[Entrant]:
        """Those who are here, but in no game of this round."""
        paired = {side for each in self.pairings for side in (each.south_id, each.north_id)}
        return [each for each in self.present if each.pk not in paired]

    def write_csv(self, file: "SupportsWrite[str]") -> None:
        numbers = range(1, self.tournament.round + 1)
        rounds = [_("Round %(number)s") % {"number": number} for number in numbers]
        writer = csv.writer(file)
        writer.writerow([_("Place"), _("Name"), _("Points"), _("Tie-break"), *rounds])
        for line in self.lines:
            figures = (line.points, line.tie_break, *line.by_round)
            written = ["" if figure is None else f"{figure:g}" for figure in figures]
            writer.writerow([line.place, _as_text(str(line.entrant)), *written])


def _as_text(name: str) -> str:
    """A spreadsheet would take =1+1, 007 or 1/2 for a formula, a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"
