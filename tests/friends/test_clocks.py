"""Clocks, in a game by link."""

import re

import pytest

from games.errors import StaleError
from games.models import Clock, Game
from games.playing import clocks, play
from tests.support.clocks import pass_time

pytestmark = pytest.mark.django_db

POLL = 'data-poll="(.*?)"'


@pytest.fixture
def link(me, other, set_clock):
    """Both have sown, and it is my turn with two minutes."""
    set_clock("2026-03-10 12:00")
    link = me.befriend(other, clock="2+3")
    me.sow("1", link)
    other.sow("1", link)
    return link


def times(person, link):
    return re.findall(r'role="timer">(.*?)<', person.get(link).text)


def test_there_is_none_by_default_and_one_waits_until_both_have_sown(
    me, other, set_clock, time_machine
):
    set_clock("2026-03-10 12:00")
    assert times(me, me.befriend(other)) == []
    me.sow("1", link := me.befriend(other, clock="2+3"))
    pass_time(time_machine, 200)
    assert times(me, link) == ["2:00", "2:00"]


def test_watching_the_seeds_is_free_and_a_sowing_adds_its_seconds(me, link, time_machine):
    pass_time(time_machine, 2)
    assert times(me, link) == ["2:00", "2:00"]
    pass_time(time_machine, 30)
    me.sow("3", link)
    assert times(me, link) == ["1:34", "2:00"]


def test_a_flag_falls_with_both_pages_closed_and_a_rematch_has_the_same_clock(
    me, other, link, time_machine
):
    pass_time(time_machine, 123)
    assert (Game.objects.get().ending, Game.objects.get().winner) == ("time", "n")
    assert "Your time ran out." in me.get(link).words
    me.act(link, action="rematch")
    assert times(other, other.act(link, action="rematch").headers["HX-Redirect"]) == [
        "2:00",
        "2:00",
    ]


def test_a_sowing_that_comes_after_its_time_is_not_made(me, link, time_machine):
    pass_time(time_machine, 122)
    page = me.get(link)
    time_machine.shift(1)
    assert me.act(link, page, pit=3).status == 409
    assert (Game.objects.get().sowings, Game.objects.get().ending) == ("11", "time")


def test_of_a_sowing_and_a_flag_that_race_only_the_first_is_written(link, time_machine):
    pass_time(time_machine, 122)
    as_read = Game.objects.get()
    time_machine.shift(1)
    clocks.check_all()
    with pytest.raises(StaleError):
        play.sow(as_read, [3])


def test_a_sowing_just_in_time_keeps_the_flag_up(link, time_machine):
    pass_time(time_machine, 122)
    as_read = Game.objects.get()
    time_machine.shift(1)
    play.sow(as_read, [3])
    clocks.check_all()
    assert not Game.objects.get().is_finished


@pytest.mark.parametrize(("outage", "has_restarted"), [(3600, False), (2, True)])
def test_an_outage_costs_no_time_and_open_pages_learn_of_it(
    me, link, time_machine, outage, has_restarted
):
    pass_time(time_machine, 121)
    page = me.get(link)
    poll = f"{page.find(POLL)}&version={page.state['version']}"
    assert me.get(poll).status == 204
    time_machine.shift(outage)
    clocks.check_all(has_restarted=has_restarted)
    pass_time(time_machine, 10)
    assert (me.get(poll).status, times(me, link)[0]) == (200, "0:02")
    assert me.act(link, page, pit=3).status == 200


def test_a_resignation_stops_it(me, link):
    me.act(link, action="resign")
    assert Clock.objects.get().falls_at is None
