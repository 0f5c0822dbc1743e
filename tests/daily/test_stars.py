import pytest

from daily.stars import stars_for


@pytest.mark.parametrize(
    ("best", "scores", "stars"),
    [
        (39, [0, 24, 25, 31, 32, 38, 39], [0, 0, 1, 1, 2, 2, 3]),
        (36, [30, 31], [1, 2]),
        (26, [25, 26], [1, 3]),
        (None, [24, 40], [0, 1]),
    ],
)
def test_stars_are_for_a_win_for_halfway_to_the_best_and_for_the_best(best, scores, stars):
    assert [stars_for(score, best) for score in scores] == stars
