"""A group's scores for today and for this week."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self

from daily import clock
from daily.models import FirstTry
from daily.stars import stars_for

from .models import Group, Member

POINTS_FOR_A_DAY = 3
"""Each star adds one. So a whole week of losses beats three perfect days."""

_DAY = timedelta(days=1)
_WEEK = timedelta(days=7)


@dataclass(slots=True)
class Line:
    member: Member
    score: int | None = None
    """Today's, as are the stars."""
    stars: int = 0
    has_crown: bool = False
    streak: int = 0
    days: int = 0
    """This week's, as are the points and the place."""
    points: int = 0
    place: int = 0

    @property
    def stars_shown(self) -> str:
        return "★" * self.stars or "–"


@dataclass(frozen=True)
class Table:
    today: date
    lines: list[Line]

    @classmethod
    def of(cls, group: Group) -> Self:
        """Read the members and their latest days, in two queries. Today is the viewer's."""
        table = cls(clock.today(), [Line(member) for member in group.members.all()])
        lines = {line.member.player_id: line for line in table.lines}
        monday = table.monday
        # A member's streak is alive if it has reached their own yesterday, on a Monday too.
        since = min(monday, clock.open_days()[0] - _DAY)
        tries = FirstTry.objects.filter(player__in=lines, board__gte=since).order_by("board")
        facts = tries.values_list("player", "board", "zone", "score", "streak", "board__best")
        for player, day, zone, score, streak, best in facts:
            if score is None:
                continue
            line = lines[player]
            stars = stars_for(score, best)
            if monday <= day < monday + _WEEK:
                line.days = line.days + 1
                line.points = line.points + POINTS_FOR_A_DAY + stars
            if day >= clock.today_in(zone) - _DAY:
                line.streak = streak
            if day == table.today:
                line.score = score
                line.stars = stars
                line.has_crown = score == best
        return table

    @property
    def monday(self) -> date:
        return self.today - self.today.weekday() * _DAY

    @property
    def by_score(self) -> list[Line]:
        return sorted(self.lines, key=lambda line: 1 if line.score is None else -line.score)

    @property
    def by_points(self) -> list[Line]:
        """Those who have played this week. Equal points share a place."""
        ranked = sorted((line for line in self.lines if line.days), key=lambda line: -line.points)
        places: dict[int, int] = {}
        for place, line in enumerate(ranked, 1):
            line.place = places.setdefault(line.points, place)
        return ranked
