import json
from datetime import date, timedelta

import pytest
from django.core.management import CommandError, call_command

from daily import boards, clock
from daily.models import DailyBoard
from games.engine import Position, Side, replay


def test_ten_years_of_boards_are_fair_and_never_repeat():
    positions = [boards.position_for(boards.LAUNCH + timedelta(days=n)) for n in range(3653)]
    assert len(set(positions)) == len(positions)
    assert Position.start() not in positions
    for position in positions:
        row = position.row(Side.SOUTH)
        assert position == Position((*row, 0, *row, 0), Side.SOUTH)
        assert (sum(row), 0 in row) == (24, False)


def test_a_dates_board_never_changes_unless_there_is_a_salt():
    day = date(2026, 12, 25)
    assert str(boards.position_for(day)) == "2,3,6,2,6,5,0,2,3,6,2,6,5,0,s"
    assert boards.position_for(day, "pepper") != boards.position_for(day)


@pytest.mark.django_db
def test_a_served_board_survives_a_new_salt(me, settings):
    served = me.get("/daily/").position
    settings.DAILY_SALT = "pepper"
    assert me.get("/daily/").position == served


@pytest.mark.parametrize(
    ("zone", "utc", "day", "hours_left"),
    [
        ("UTC", "2028-02-28 23:59", "2028-02-28", 1 / 60),
        ("UTC", "2028-02-29 00:00", "2028-02-29", 24),
        ("Europe/Berlin", "2027-03-27 23:00", "2027-03-28", 23),
        ("Europe/Berlin", "2027-10-30 22:00", "2027-10-31", 25),
        ("America/Havana", "2027-03-14 04:00", "2027-03-13", 1),
        ("Pacific/Auckland", "2027-01-01 11:00", "2027-01-02", 24),
    ],
)
def test_the_day_turns_at_midnight_in_the_zone(zone, utc, day, hours_left, settings, set_clock):
    settings.TIME_ZONE = zone
    set_clock(utc)
    assert str(clock.today()) == day
    assert clock.seconds_to_next_board() == round(hours_left * 3600)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("day", "message"),
    [
        ("2027-06-02", "has not come yet"),
        ("9999-12-31", "has not come yet"),
        ("2025-12-31", "The first was on 2026-01-01"),
        ("2027-02-29", "not a date"),
        ("yesterday", "not a date"),
    ],
)
@pytest.mark.parametrize("path", ["/daily/{}/", "/daily/results/{}/", "/daily/{}/best/"])
def test_a_date_without_a_board_is_a_clear_404(me, set_clock, path, day, message):
    set_clock("2027-06-01 23:59")
    page = me.get(path.format(day))
    assert page.status == 404
    assert message in page.words
    assert not DailyBoard.objects.exists()


@pytest.mark.django_db
def test_the_command_prints_a_line_that_reaches_the_best(capsys):
    call_command("daily_board", "2026/1/3", "--json")
    printed = json.loads(capsys.readouterr().out)
    assert list(printed) == ["date", "position", "best", "best_line"]
    end = replay(Position.parse(printed["position"]), printed["best_line"])[-1].after
    assert end.is_over
    assert end.store(Side.SOUTH) == printed["best"] > 24
    with pytest.raises(CommandError, match="not a date"):
        call_command("daily_board", "soon")
