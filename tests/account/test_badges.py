"""The navigation shows what waits."""

import pytest

pytestmark = pytest.mark.django_db

DAILY = "today’s board is waiting"


@pytest.mark.parametrize("path", ["/faq/", "/me/badges/"])
def test_the_daily_is_marked_until_todays_first_try_is_finished(me, set_clock, path):
    set_clock("2027-06-01 12:00")
    assert DAILY in me.get(path).words
    me.sow("1", "/daily/")
    assert DAILY in me.get(path).words
    me.finish("/daily/")
    assert DAILY not in me.get(path).words
    set_clock("2027-06-02 00:01")
    assert DAILY in me.get(path).words


def test_friends_are_counted_while_they_wait_for_a_move_elsewhere(me, other):
    links = [me.invite(), me.invite()]
    assert not me.get().says("wait for you")
    for link in links:
        other.act(link, action="join")
    assert "(2 games wait for you)" in me.get().words
    assert "(1 game waits for you)" in me.get(links[0]).words
    again = me.get(links[0]).find('hx-get="(/me/badges/.*?)"')
    assert "(1 game waits for you)" in me.get(again).words
    for link in links:
        me.sow("1", link)
    assert not me.get().says("wait for you")
    assert "(2 games wait for you)" in other.get().words
