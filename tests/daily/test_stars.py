import pytest

from daily.stars import stars_for


@pytest.mark.parametrize(
    ("best", "scores", "stars"),
    [
        (39, [0, 15, 16, 24, 25, 31, 32, 39], [0, 0, 1, 1, 2, 2, 3, 3]),
        (36, [30, 31], [2, 3]),
        (26, [25, 26], [2, 3]),
        (23, [22, 23], [1, 3]),
        (None, [15, 16, 40], [0, 1, 2]),
    ],
)
def test_stars_are_for_16_seeds_for_a_win_and_for_halfway_to_the_best(best, scores, stars):
    assert [stars_for(score, best) for score in scores] == stars
