"""What a score earns: up to three stars, and a crown for the best possible."""

from dataclasses import dataclass

FIRST_STAR = 16
WINNING_SCORE = 25
MOST_STARS = 3


@dataclass(frozen=True, slots=True)
class Goal:
    stars: int
    seeds: int | None
    """None until the board's best is proven."""
    is_crown: bool = False

    def is_reached_by(self, score: int) -> bool:
        return self.seeds is not None and score >= self.seeds

    @property
    def each_star(self) -> range:
        return range(self.stars)


def goals_for(best: int | None) -> list[Goal]:
    """The third star is halfway between a win and the best, rounded up. No goal is out of reach."""
    if best is None:
        steps = [FIRST_STAR, WINNING_SCORE, None]
    else:
        halfway = (WINNING_SCORE + best + 1) // 2
        steps = [min(seeds, best) for seeds in (FIRST_STAR, WINNING_SCORE, halfway)]
    stars = [Goal(count, seeds) for count, seeds in enumerate(steps, 1)]
    return [*stars, Goal(MOST_STARS, best, is_crown=True)]


def stars_for(score: int, best: int | None) -> int:
    return max((goal.stars for goal in goals_for(best) if goal.is_reached_by(score)), default=0)
