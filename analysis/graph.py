"""The graph of who was ahead, as numbers for `templates/analysis/_graph.html`."""

from dataclasses import dataclass

from games.display.steps import Steps

from .review import Review

_SMALLEST_SCALE = 8


@dataclass(frozen=True, slots=True)
class Column:
    """One position. Heights are percentages, with the level line at 50."""

    at: int
    address: str
    top: float
    height: float
    style: str
    grade: str


def columns(review: Review, steps: Steps) -> list[Column]:
    leads = [review.lead_at(position) for position in review.whole.positions]
    scale = max([_SMALLEST_SCALE, *(abs(lead[0]) for lead in leads if lead)])
    turning_point, found = review.turning_point, []
    for at, lead in enumerate(leads):
        value, exact = lead or (0, False)
        height = max(round(48 * abs(value) / scale, 1), 2)
        top = 50 - height if value > 0 else 50 if value else 49
        style = "waiting" if not lead else "near" if value > 0 else "far" if value else "level"
        grade = "turning" if at == turning_point else ""
        found.append(Column(at, steps.to(at), top, height, style + " guess" * (not exact), grade))
    return found
