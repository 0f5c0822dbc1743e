import pytest
from django.utils import timezone

from tests import clock
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


def test_the_tests_and_their_servers_live_on_one_fixed_day(server):
    day = clock.BEGINS.date()
    assert timezone.localdate() == day
    assert str(day) in server.manage("daily_board", "--json")
    visitor = Visitor(server.port)
    assert visitor.get(f"/daily/results/{day}/").status == 200
    assert visitor.get(f"/daily/results/{day.replace(day=day.day + 1)}/").status == 404
