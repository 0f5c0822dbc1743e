import pytest

from analysis.models import Grades
from analysis.reasons import Fault
from analysis.review import Review
from analysis.trend import Trend
from games.engine import Side
from tests.analysis.test_review import finished, reviewed

pytestmark = pytest.mark.django_db


def test_my_games_counts_a_game_once_its_review_is_whole(me, other):
    finished(me)
    assert not me.get("/me/").says("Your play")
    path = reviewed(me)
    for viewer in (me, me, other):
        viewer.get(path)
    own = Review.of(me.game, me.player).choices_of(Side.SOUTH)
    words = me.get("/me/").words
    assert (
        f"{round(100 - 100 / len(own))}% of your moves were best, in your reviewed game." in words
    )
    assert "commonest" not in words
    Grades.objects.update(faults=[Fault.MISSED_CAPTURE] * 2)
    assert "made 2 times Missing a capture" in me.get("/me/").words
    assert not other.get("/me/").says("Your play")
    me.post("/me/delete/", htmx=False)
    assert not Grades.objects.exists()


def test_the_trend_compares_the_earlier_games_with_the_later():
    common, rare = Fault.MISSED_CAPTURE, Fault.TOO_SOON
    played = [(5, [rare, common]), (6, [common]), (8, []), (10, [])]
    games = [Grades(moves=10, best=best, faults=faults) for best, faults in played]
    trend = Trend(games)
    assert (trend.percent, trend.halves, trend.commonest) == (72, (55, 90), (common, 2))
    assert (Trend(games[2:]).halves, Trend(games[2:]).commonest) == (None, None)
