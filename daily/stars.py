"""Stars for a score."""

WINNING_SCORE = 25
MOST_STARS = 3


def two_stars_from(best: int) -> int:
    """Halfway between a win and the best, rounded up."""
    return (WINNING_SCORE + best + 1) // 2


def stars_for(score: int, best: int | None) -> int:
    """Until the best is proven, a win has its one star."""
    if score == best:
        return MOST_STARS
    if score < WINNING_SCORE:
        return 0
    return 2 if best and score >= two_stars_from(best) else 1
