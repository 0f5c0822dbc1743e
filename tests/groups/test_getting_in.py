"""A group's short code, and what its keeper can change."""

import json

import pytest

from games.models import Game
from groups.models import Member
from tests.support.people import Person
from tests.support.tournaments import Room

pytestmark = pytest.mark.django_db


@pytest.fixture
def room(set_clock):
    set_clock("2026-03-10 12:00")
    return Room(2)


def join(code, name="Cy", person=None):
    return (person or Person()).post("/join/", {"code": code, "name": name}, htmx=False)


def switch_on(room, *names):
    room.keeper.post(f"{room.group}switches/", dict.fromkeys(names, "on"), htmx=False)


def member(name):
    return Member.objects.get(name=name).pk


def test_a_code_is_typed_in_any_case_and_spacing(room):
    letters = room.code.replace(" ", "")
    for name, typed in enumerate([letters.lower(), " - ".join(letters), f" {room.code}."]):
        assert join(typed, f"N{name}").headers["Location"] == room.seat


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("AAAA AAA0", "No code has “0”"),
        ("AAA", "has 8 letters"),
        ("A" * 8, "No group has that code"),
    ],
)
def test_a_wrong_code_says_what_is_wrong(room, typed, words):
    page = join(typed)
    assert (page.status, words in page.words, 'value="Cy"' in page.text) == (422, True, True)


def test_a_code_expires_and_goes_with_the_link(room, time_machine):
    time_machine.shift(7201)
    assert join(room.code).status == 422
    renewed = room.press("code").find('class="letters"[^>]*>(.*?)<')
    assert (renewed != room.code, join(renewed).status) == (True, 302)
    room.keeper.post(f"{room.group}remove/", {"member": member("Cy")}, htmx=False)
    assert join(renewed).status == 422


def test_one_browser_that_guesses_is_stopped_and_its_class_is_not(room):
    (guesser := Person()).get("/join/")
    assert [join("A" * 8, person=guesser).status for _ in range(21)][-2:] == [422, 429]
    (classmate := Person()).get("/join/")
    assert join(room.code, person=classmate).status == 302


def test_a_second_person_on_one_browser_is_told_why_they_cannot_join(room):
    pupil = room.pupils["P0"]
    assert "already in this group, as P0" in pupil.follow(join(room.code, person=pupil)).words
    assert not pupil.follow(join(room.code, "P0", pupil)).says("already in this group")
    assert Member.objects.count() == 3


def test_a_closed_door_stops_the_code_and_the_link(room):
    switch_on(room)
    assert "closed to new members" in join(room.code).words
    assert "closed to new members" in Person().join(room.link, "Cy").words


def test_hidden_scores_are_seen_by_their_owner_and_the_keeper(room):
    room.pupils["P0"].finish("/daily/")
    switch_on(room, "is_open")
    people = (room.keeper, *room.pupils.values())
    assert ["P0" in person.get(room.group).words for person in people] == [True, True, False]


def test_the_keeper_corrects_a_name_and_hands_the_role_on(room):
    pupil = room.pupils["P1"]
    correction = {"member": member("P0"), "new_name": "Ann"}
    assert pupil.post(f"{room.group}correct-name/", correction, htmx=False).status == 403
    room.keeper.post(f"{room.group}correct-name/", correction, htmx=False)
    changed_back = room.pupils["P0"].post(f"{room.group}your-name/", {"name": "P0"}, htmx=False)
    assert changed_back.says("has set your name")
    assert "Ann" in pupil.get(room.desk).words
    for heir in ("P1", "Ann"):
        room.keeper.post(f"{room.group}hand-on/", {"member": member(heir)}, htmx=False)
    assert "P1 looks after this group" in room.keeper.get(room.group).words
    assert json.loads(pupil.get("/me/export/").text)["groups"][0]["you_look_after_it"]


def test_a_challenge_is_made_once_and_is_accepted_declined_or_turned_off(room):
    one, another = room.pupils.values()

    def challenge():
        return one.post(f"{room.group}challenge/", {"member": member("P1")}, htmx=False)

    def accept():
        return another.post(f"{room.group}accept/", {"member": member("P0")}, htmx=False)

    assert challenge().headers["Location"] == challenge().headers["Location"]
    another.post(f"{room.group}decline/", {"member": member("P0")}, htmx=False)
    assert not Game.objects.exists()
    assert "withdrawn" in another.follow(accept()).words
    link = challenge().headers["Location"]
    assert "You challenged P1" in one.get(link).words
    assert "1 game waits for you" in another.get().text
    for path in (room.group, "/friend/"):
        assert "P0 challenges you" in another.get(path).words
        assert not room.keeper.get(path).says("challenges you")
    assert [accept().headers["Location"] for _ in range(2)] == [link, link]
    assert Game.objects.get().north_nickname == "P1"
    assert not another.get(room.group).says("challenges you")
    challenge()
    switch_on(room)
    assert "turned off" in one.follow(challenge()).words
    assert Game.objects.count() == 1
