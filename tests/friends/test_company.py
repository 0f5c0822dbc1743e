"""Reactions, taking a move back, and the sign that a friend is looking."""

import json

import pytest
from django.core.management import call_command

from friends.models import Reaction
from games.engine import Position
from games.models import Game
from tests.support.people import Person

pytestmark = pytest.mark.django_db

ASKS = "May I take that back?"


@pytest.fixture
def link(me, other, set_clock):
    set_clock("2026-03-10 12:00")
    other.act(link := me.invite(nickname="Ann"), action="join")
    return link


def answer(person, link, action):
    return person.beside(link, action=action, version=Game.objects.get().version)


def test_a_reaction_is_kept_until_it_is_seen_in_the_readers_language(me, other, link, time_machine):
    assert "You: Well played!" in me.beside(link, say="well_played").words
    time_machine.shift(7 * 86400)
    call_command("prune")
    assert "Well played!" in other.get("/friend/").words
    assert "bubble" not in Person().get(link).text
    other.post("/language/", {"language": "de"}, htmx=False)
    assert "Ann: Gut gespielt!" in other.get(link).words
    time_machine.shift(61)
    assert "bubble" not in other.get(link).text
    call_command("prune")
    assert not Reaction.objects.exists()


def test_there_is_no_free_text_and_a_watcher_says_nothing(me, link):
    assert me.beside(link, say="anything").status == 400
    assert Person().beside(link, say="oops").status == 422
    assert not Reaction.objects.exists()


def test_a_reaction_that_is_sent_twice_counts_once_and_the_rate_is_limited(me, link, time_machine):
    for words in Reaction.Words.values * 2:
        assert me.beside(link, say=words).status == 200
    assert Reaction.objects.count() == 6
    time_machine.shift(30)
    refusal = me.beside(link, say="oops")
    assert (refusal.status, refusal.headers["Retry-After"]) == (429, "30")
    time_machine.shift(30)
    assert me.beside(link, say="oops").status == 200


def test_reactions_can_be_muted(me, other, link):
    other.beside(link, action="mute")
    me.beside(link, say="oops")
    assert not other.get("/friend/").says("Oops!")
    assert not other.beside(link).says("Oops!")
    assert other.beside(link, action="unmute").says("Oops!")


def test_a_granted_request_takes_back_one_sowing(me, other, link):
    after_the_first = me.sow("3", link).position
    me.sow("1", link)
    for _ in range(2):
        assert me.act(link, action="ask_take_back").status == 200
    assert "Asks to take a move back" in other.get("/friend/").words
    assert other.beside(link).says(ASKS)
    version = Game.objects.get().version
    statuses = [other.beside(link, action="grant", version=version).status for _ in range(2)]
    assert statuses == [200, 409]
    page = me.get(link)
    assert (page.position, "Your move is taken back." in page.words) == (after_the_first, True)


def test_a_declined_request_is_told_and_cannot_be_repeated(me, other, link):
    sown = me.sow("1", link)
    me.act(link, action="ask_take_back")
    answer(other, link, "refuse")
    assert "your move stands" in me.beside(link).words
    assert me.act(link, action="ask_take_back").status == 422
    assert answer(other, link, "grant").status == 409
    assert me.get(link).position == sown.position


def test_a_request_lapses_with_the_next_sowing_and_does_not_spoil_it(me, other, link):
    me.sow("1", link)
    board = other.get(link)
    me.act(link, action="ask_take_back")
    assert other.act(link, board, pit=1).status == 200
    assert not other.beside(link).says(ASKS)
    assert other.beside(link, action="grant", version=board.state["version"]).status == 409
    assert Game.objects.get().sowings == "11"


def test_only_the_last_mover_asks_and_only_the_other_grants(me, other, link):
    assert me.act(link, action="ask_take_back").status == 422
    me.sow("1", link)
    assert other.act(link, action="ask_take_back").status == 422
    me.act(link, action="ask_take_back")
    assert [answer(person, link, "grant").status for person in (me, Person())] == [422, 422]


def test_a_watcher_who_missed_a_take_back_is_not_shown_sowings_that_do_not_fit(me, other, link):
    me.sow("1", link)
    state = (watcher := Person()).get(link).state
    me.act(link, action="ask_take_back")
    answer(other, link, "grant")
    assert me.get(link).position == str(Position.start(4))
    me.sow("36", link)
    caught_up = watcher.get(f"{link}poll/", htmx=True, **state)
    assert json.loads(caught_up.find('data-plays="(.*?)"') or "[]") == []
    other.sow("1", link)
    later = watcher.get(f"{link}poll/", htmx=True, **caught_up.state)
    assert len(json.loads(later.find('data-plays="(.*?)"'))) == 1


def test_a_friend_is_at_the_board_until_their_page_says_otherwise_or_falls_silent(
    me, other, link, time_machine
):
    def is_there():
        return other.beside(link).says("is at the board")

    me.beside(link)
    assert is_there()
    me.beside(link, action="away")
    assert not is_there()
    me.beside(link, page="b" * 32)
    me.beside(link, action="away")
    assert is_there()
    time_machine.shift(46)
    Person().get(link)
    assert not is_there()


def test_a_quiet_game_offers_to_tell_the_friend(me, link, time_machine):
    time_machine.shift(60)
    assert not me.beside(link).says("Tell them it is their move")
    me.sow("1", link)
    assert me.beside(link).find('data-shares="(.*?)"').endswith(f"http://testserver{link}")
    assert link in me.get(link, nudge=1).find('aria-labelledby="nudge-title" open>(.*?)</dialog>')


def test_all_of_it_works_with_plain_forms(me, other, link):
    assert 'aria-labelledby="react-title" open' in me.get(link, react=1).markup
    me.post(f"{link}company/", {"say": "oops"}, htmx=False)
    me.act(link, htmx=False, pit=1)
    me.act(link, htmx=False, action="ask_take_back")
    page = other.get(link)
    assert ("Ann: Oops!" in page.words, page.says(ASKS)) == (True, True)
    granted = other.post(f"{link}company/", page.hidden_fields | {"action": "grant"}, htmx=False)
    assert other.follow(granted).position == str(Position.start(4))


@pytest.mark.parametrize("action", ["", "refuse"])
def test_a_reaction_shows_beside_a_request_to_take_back_and_its_answer(me, other, link, action):
    me.act(link, pit=1)
    me.act(link, action="ask_take_back")
    if action:
        answer(other, link, action)
    me.beside(link, say="oops")
    assert "Ann: Oops" in other.beside(link).words
