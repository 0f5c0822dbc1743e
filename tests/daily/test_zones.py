"""Each player's day turns at their own midnight. The clock is set in UTC."""

from datetime import date

import pytest

from daily.history import History
from daily.models import DailyBoard, FirstTry
from daily.streaks import DayPlayed, lengths
from tests.support.people import Person

pytestmark = pytest.mark.django_db

CALIFORNIA = "America/Los_Angeles"
SYDNEY = "Australia/Sydney"


def in_zone(zone, person=None):
    person = person or Person()
    person.client.cookies["zone"] = zone
    return person


def day_of(person):
    return person.get("/daily/").find('data-address="/daily/(.*?)/"')


def streak_of(person):
    return int(person.get("/daily/archive/").find(r"Current streak</dt><dd>(\d+)"))


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        ("Pacific/Pago_Pago", "2027-05-31"),
        ("Asia/Calcutta", "2027-06-01"),
        ("Pacific/Kiritimati", "2027-06-02"),
        *((bad, "2027-06-01") for bad in ["", "Mars/Olympus", "../../etc/passwd", "Europe"]),
    ],
)
def test_each_gets_the_board_of_their_own_date(set_clock, zone, day):
    set_clock("2027-06-01 10:30")
    assert day_of(in_zone(zone)) == day


def test_a_site_with_its_own_zone_keeps_one_midnight(set_clock, settings):
    settings.DAILY_ZONE = settings.TIME_ZONE = "Europe/Berlin"
    set_clock("2027-06-01 22:30")
    person = in_zone(CALIFORNIA)
    assert day_of(person) == "2027-06-02"
    assert "data-zone" not in person.get("/daily/").text
    assert person.get("/daily/2027-06-01/best/").status == 200


def test_monday_at_three_and_tuesday_at_five_in_california_are_a_streak(set_clock):
    person = in_zone(CALIFORNIA)
    for moment in ("2027-05-31 22:00", "2027-06-02 00:00"):
        set_clock(moment)
        person.finish("/daily/")
    assert streak_of(person) == 2
    assert "Next board in 07:00:00" in person.get("/daily/results/").words


def test_a_days_results_gather_every_zone(set_clock):
    for zone, moment in ((SYDNEY, "2027-05-31 15:00"), (CALIFORNIA, "2027-06-02 06:00")):
        set_clock(moment)
        (person := in_zone(zone)).finish("/daily/")
    assert "of 2" in person.get("/daily/results/").words


def test_a_day_that_is_skipped_on_the_way_east_breaks_no_streak(set_clock):
    set_clock("2027-06-01 03:00")  # Monday evening.
    (person := in_zone(CALIFORNIA)).finish("/daily/")
    set_clock("2027-06-01 22:00")  # Wednesday morning.
    assert streak_of(in_zone(SYDNEY, person)) == 1
    assert "streak 1" in person.get().words
    person.finish("/daily/")
    assert list(FirstTry.objects.order_by("board").values_list("streak", flat=True)) == [1, 2]


def test_the_way_west_keeps_the_streak_and_gives_no_second_first_try(set_clock):
    person = in_zone(SYDNEY)
    for moment in ("2027-05-31 00:00", "2027-05-31 22:00"):
        set_clock(moment)
        person.finish("/daily/")
    assert in_zone(CALIFORNIA, person).get("/daily/").is_over
    assert person.get("/daily/2027-06-01/").is_over
    assert streak_of(person) == History.of(person.player).days_played == 2


def test_practice_on_a_past_day_gives_no_first_try_further_west(set_clock):
    set_clock("2027-06-01 22:00")
    page = (person := in_zone(CALIFORNIA)).get("/daily/")
    in_zone(SYDNEY, person).sow("1", "/daily/2027-06-01/")
    assert in_zone(CALIFORNIA, person).act("/daily/", page, pit=1, counts=1).status == 409
    person.finish("/daily/")
    assert not FirstTry.objects.exists()


@pytest.mark.parametrize(
    ("first", "second", "length"),
    [
        (("2027-03-13", CALIFORNIA), ("2027-03-14", CALIFORNIA), 2),  # The clocks go forward.
        (("2027-03-13", CALIFORNIA), ("2027-03-15", CALIFORNIA), 1),
        (("2027-06-01", SYDNEY), ("2027-06-03", CALIFORNIA), 1),
        (("2027-06-01", CALIFORNIA), ("2027-06-04", SYDNEY), 1),
        (("2027-06-01", ""), ("2027-06-03", SYDNEY), 2),  # From before zones were stored.
    ],
)
def test_only_a_day_that_travel_cut_short_is_forgiven(first, second, length):
    days = [DayPlayed(date.fromisoformat(day), zone) for day, zone in (first, second)]
    assert lengths(days)[days[1].day] == length


@pytest.mark.parametrize("day", [date(2027, 5, 31), date(2027, 6, 2)])
def test_a_board_that_is_open_elsewhere_cannot_be_looked_up(me, set_clock, day):
    set_clock("2027-06-01 10:30")
    page = me.get("/analysis/", position=DailyBoard.drawn_for(day).start)
    assert (page.status, "other parts of the world" in page.words) == (403, True)


def test_a_group_shows_each_members_streak_by_their_own_day(set_clock):
    set_clock("2027-06-01 03:00")  # Monday evening in California.
    (west := in_zone(CALIFORNIA)).finish("/daily/")
    page, link = (east := in_zone(SYDNEY)).make_group()
    west.join(link, "Wes")
    set_clock("2027-06-01 22:00")  # Tuesday there, and Wednesday in Sydney.
    assert "Wes Not yet 1" in east.get(page).words
    set_clock("2027-06-02 08:00")
    assert "Wes Not yet 0" in east.get(page).words
