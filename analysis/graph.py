"""The graph of who was ahead, as numbers for `templates/analysis/_review.html`."""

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
    turning_point = review.turning_point
    found = []
    for at, lead in enumerate(leads):
        value, exact = lead or (0, False)
        height = max(round(48 * abs(value) / scale, 1), 2)
        if value > 0:
            top = 50 - height
            style = "near"
        elif value < 0:
            top = 50
            style = "far"
        else:
            top = 49
            style = "level" if lead else "waiting"
        if not exact:
            style += " guess"
        grade = "turning" if at == turning_point else ""
        found.append(Column(at, steps.to(at), top, height, style, grade))
    return found
