import json
import re
from datetime import date
from functools import partial

import pytest

from daily import best
from daily.models import DailyBoard
from games.models import Player
from groups import membership
from groups.models import Group, Member
from groups.table import Table
from tests.daily.scores import pits_that_store
from tests.support import workers
from tests.support.people import Person, at_once

pytestmark = pytest.mark.django_db


def names():
    return list(Member.objects.values_list("name", flat=True))


def play_on(person, day, set_clock, score=22):
    set_clock(f"2027-06-{day:02} 12:00")
    person.sow(pits_that_store(score, date(2027, 6, day)), "/daily/")


def test_opening_the_link_joins_nobody_and_only_members_see_names_and_scores(me, other):
    page, link = me.make_group("Class 4B", "Annika")
    invitation = other.get(link)
    assert ("Class 4B" in invitation.words, "Annika" in invitation.text) == (True, False)
    for path in (page, f"{page}settings/"):
        refusal = other.get(path)
        assert (refusal.status, re.search("Annika|4B|/join/", refusal.text)) == (404, None)
    assert (names(), Player.objects.count()) == (["Annika"], 1)
    assert [other.join(link, " Ben  B ").headers["Location"] for _ in range(2)] == [page] * 2
    assert other.get(link).headers["Location"] == page
    assert "Annika Not yet 0 Ben B Not yet 0" in other.get(page).words
    assert f'href="{page}"' in other.get("/daily/results/").text


@pytest.mark.slow
def test_today_and_the_week_show_first_tries_and_reward_turning_up(me, other, set_clock):
    page, link = me.make_group()
    for day in (6, 7, 8):  # Sunday to Tuesday.
        play_on(other, day, set_clock)
    other.join(link, "Ben")
    best.prove(DailyBoard.objects.last())
    play_on(me, 8, set_clock, score=27)
    other.act("/daily/", action="new")
    other.sow(pits_that_store(27, date(2027, 6, 8)), "/daily/")
    (late := Person()).join(link, "Cy")
    late.sow("1", "/daily/")
    words = me.get(page).words
    assert "Streak Ann 27 ★★ 1 Ben 22 ★ 3 Cy Not yet 0 " in words
    assert "Points 1 Ben 2 8 2 Ann 1 5 Each" in words
    for day, streaks in [(9, [1, 3, 0]), (10, [0, 0, 0])]:
        set_clock(f"2027-06-{day:02} 12:00")
        assert [line.streak for line in Table.of(Group.objects.get()).lines] == streaks


@pytest.mark.slow
def test_a_streak_lives_into_monday_and_is_joined_by_a_late_finish_or_a_merge(me, other, set_clock):
    def shown():
        [line] = Table.of(Group.objects.get()).lines
        return line.streak, line.days

    me.make_group()
    play_on(me, 3, set_clock)
    play_on(other, 4, set_clock)
    set_clock("2027-06-05 12:00")
    me.sow("1", "/daily/")
    play_on(me, 6, set_clock)
    set_clock("2027-06-07 12:00")
    assert shown() == (1, 0)
    me.finish("/daily/2027-06-05/")
    assert shown() == (2, 0)
    me.restore(other.new_code())
    assert shown() == (4, 0)


@pytest.mark.slow
def test_the_page_needs_as_many_queries_for_many_as_for_two(me, django_assert_num_queries):
    page, link = me.make_group()
    workers.run_all()
    for number in range(3):
        (member := Person()).join(link, f"Member {number}")
        member.finish("/daily/")
        workers.run_all()
        with django_assert_num_queries(14):
            me.get(page)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "Give a name"),
        ("\u200b ", "Give a name"),
        ("\u3164\u2800", "Give a name"),
        ("ANN", "has that name"),
        ("n" * 25, "24"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused_with_its_cause(me, other, name, cause):
    page = other.join(me.make_group()[1], name)
    assert (page.status, names()) == (422, ["Ann"])
    assert cause in page.find('class="problem".*?>(.*?)<')


def test_a_member_can_change_their_name_to_any_that_is_free(me, other):
    page, link = me.make_group()
    other.join(link, "ben")
    tried = [other.post(f"{page}your-name/", {"name": name}).status for name in ("Ben", "ann", "")]
    assert (tried, names()) == ([302, 422, 422], ["Ann", "Ben"])


def test_names_stay_text(me, other):
    page, link = me.make_group('<i>"Club', "<i>Ann")
    shown = [other.get(link)]
    other.join(link, "<i>Ben")
    paths = [page, f"{page}settings/", "/groups/", "/daily/results/"]
    for read in shown + [person.get(path) for person in (me, other) for path in paths]:
        assert ("<i>" in read.text, "&lt;i&gt;&quot;Club" in read.text) == (False, True)


def test_only_the_keeper_changes_a_group_and_each_change_can_be_sent_twice(me, other):
    page, link = me.make_group()
    other.join(link, "Ben")
    changes = {
        "settings": {"group_name": "Club"},
        "replace-link": {"replaces": link.split("/")[-2]},
        "remove": {"member": Member.objects.get(name="Ben").pk},
        "delete": {},
    }
    for person, status in [(other, 403), (Person(), 404)]:
        assert {person.post(f"{page}{to}/", f).status for to, f in changes.items()} == {status}

    states = []
    for to, form in changes.items():
        for _ in range(2):
            assert me.post(f"{page}{to}/", form).status == 302
            states.append((list(Group.objects.values_list("name", "invitation")), names()))
        assert states[-1] == states[-2]
    [(name, invitation)], members = states[5]
    assert (name, invitation in link, members, states[-1]) == ("Club", False, ["Ann"], ([], []))


def test_a_replaced_link_and_a_removed_member_open_nothing(me, other):
    page, link = me.make_group()
    other.join(link, "Ben")
    me.post(f"{page}remove/", {"member": Member.objects.last().pk})
    me.post(f"{page}replace-link/", me.form_at(f"{page}settings/"))
    assert [other.get(page).status, other.join(link, "Ben").status] == [404, 404]


def test_a_keeper_cannot_remove_a_member_of_another_group(me, other):
    page, _link = me.make_group()
    other.make_group("Other", "Ben")
    me.post(f"{page}remove/", {"member": Member.objects.last().pk})
    assert names() == ["Ann", "Ben"]


@pytest.mark.parametrize("how", ["{page}leave/", "/me/delete/"])
def test_a_group_outlives_its_maker_and_goes_with_its_last_member(me, other, how):
    page, link = me.make_group()
    other.join(link, "Ben")
    assert [me.post(how.format(page=page)).status for _ in range(2)] == [302, 302]
    assert (names(), "Delete the group" in other.get(f"{page}settings/").words) == (["Ben"], True)
    other.post(how.format(page=page))
    assert not Group.objects.exists()


def test_groups_follow_a_restore_code_and_the_earlier_membership_stays(me, other):
    page, link = me.make_group()
    Person().join(link, "Cy")
    other.join(link, "Ann’s phone")
    me.make_group("Club", "A")
    me.restore(other.new_code())
    exported = json.loads(other.get("/me/export/").text)["groups"]
    assert [(g["name"], g["your_name"], g["you_look_after_it"]) for g in exported] == [
        ("Family", "Ann", True),
        ("Club", "A", True),
    ]
    assert (me.get(page).status, names()) == (200, ["Ann", "Cy", "A"])


def test_a_player_is_in_twenty_groups_at_most(me, other):
    for number in range(20):
        me.make_group(f"Group {number}")
    made = me.post("/groups/", {"group_name": "More", "name": "Ann"}, htmx=False)
    for page in (made, me.join(other.make_group("Other", "Ben")[1], "Ann")):
        assert (page.status, "that you can be in is 20" in page.words) == (422, True)
    assert Group.objects.count() == 21


@pytest.mark.django_db(transaction=True)
def test_of_several_who_want_the_last_place_one_gets_it(me):
    _page, link = me.make_group()
    for number in range(membership.MOST_MEMBERS - 2):
        Member.objects.create(
            group=Group.objects.get(), player=Player.objects.create(), name=number
        )
    answers = at_once([partial(Person().join, link, f"Late {n}") for n in range(4)])
    assert sorted(answer.status for answer in answers) == [302, 422, 422, 422]
    assert Member.objects.count() == 200


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("how", ["{page}leave/", "{page}delete/", "/me/delete/"])
def test_going_while_others_join_or_go_leaves_no_empty_group(how):
    for _ in range(4):
        page, link = (me := Person()).make_group()
        (other := Person()).join(link, "Ben")
        answers = at_once(
            [
                partial(me.post, how.format(page=page)),
                partial(other.post, f"{page}leave/"),
                partial(Person().join, link, "Cy"),
            ]
        )
        assert {answer.status for answer in answers} <= {302, 404, 422}
        assert not Group.objects.filter(members=None).exists()


def test_a_removed_member_cannot_come_back_by_the_link_in_any_browser(me, other):
    page, link = me.make_group()
    other.join(link, "Bo")
    form = me.form_at(f"{page}settings/") | {"member": Member.objects.get(name="Bo").pk}
    me.post(f"{page}remove/", form, htmx=False)
    new_link = me.get(page).find(r"(/groups/join/\w+/)")
    assert [one.join(link, "Bo").status for one in (other, Person())] == [404, 404]
    me.post(f"{page}remove/", form, htmx=False)
    assert Person().join(new_link, "Cy").status == 302


def test_going_back_and_making_the_group_again_leads_to_the_same_one(me, other):
    page, link = me.make_group("Class 3")
    form = me.form_at("/groups/") | {"group_name": "class 3", "name": "Ann"}
    again = me.post("/groups/", form, htmx=False)
    assert again.headers["Location"] == page
    assert "You have already made a group of this name." in me.follow(again).words
    other.join(link, "Bo")
    assert other.make_group("Class 3")[0] != page


def test_the_address_that_a_refused_name_leaves_behind_opens(me):
    page, _link = me.make_group()
    assert me.get(f"{page}your-name/").headers["Location"] == f"{page}settings/"
    refusal = me.get(f"{page}leave/")
    assert (refusal.status, refusal.headers["Allow"]) == (405, "POST")
    assert "This address belongs to a button" in refusal.words


def test_a_look_alike_cannot_join_but_one_that_is_stored_stays(me, other):
    page, link = me.make_group(name="D'Arcy")
    assert "Someone in this group has that name" in other.join(link, "D’Arcy").words
    other.join(link, "Bo")
    Member.objects.filter(name="Bo").update(name="D’Arcy")
    assert other.post(f"{page}your-name/", {"name": "D’Arcy"}, htmx=False).status == 302
