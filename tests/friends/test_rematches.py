from functools import partial
from urllib.parse import parse_qsl

import pytest

from games.models import Game
from tests.support import workers
from tests.support.people import Person, at_once

pytestmark = pytest.mark.django_db


@pytest.fixture
def link(me, other):
    link = me.invite(nickname="Ann")
    other.act(link, action="join")
    other.act(link, action="resign")
    return link


def poll(person, page):
    path, _, query = page.find('data-poll="(.*?)"').partition("?")
    return person.get(path, htmx=True, **page.state, **dict(parse_qsl(query, True)))


def test_an_offer_makes_no_game_until_it_is_accepted(me, other, link):
    before = other.get(link)
    offered = me.act(link, action="rematch")
    assert "You have offered a rematch. Withdraw" in offered.words
    assert "Ann offers a rematch. Accept Decline" in poll(other, before).words
    assert other.get("/me/").find("<title>(.*?) ·") == "(1) Waiting for you"
    assert "You offered a rematch" in me.get("/me/").words
    assert Game.objects.count() == 1

    rematch = other.act(link, action="rematch").headers["HX-Redirect"]
    assert poll(me, offered).headers["HX-Redirect"] == rematch
    assert other.get(rematch).pits
    assert not other.get(rematch).says("Waiting for your friend")
    assert not me.get("/me/").says("offer")
    me.act(rematch, action="resign")
    assert "Games won: You 1, Ann 1" in other.get(rematch).words


def test_an_offer_that_is_sent_twice_does_not_accept_itself(me, link):
    page = me.get(link)
    for _ in range(2):
        assert "You have offered a rematch." in me.act(link, page, action="rematch").words
    assert Game.objects.count() == 1


def test_a_declined_offer_is_told_and_does_not_come_back_with_a_late_request(me, other, link):
    page = me.get(link)
    offered = me.act(link, page, action="rematch")
    assert me.act(link, action="decline").status == 422
    assert "You declined the rematch. Rematch" in other.act(link, action="decline").words
    assert "Your friend declined the rematch." in poll(me, offered).words
    assert me.act(link, page, action="rematch").status == 409
    assert not other.get(link).says("Accept")


def test_a_withdrawn_offer_cannot_be_accepted(me, other, link):
    me.act(link, action="rematch")
    asked = other.get(link)
    assert other.act(link, action="withdraw_offer").status == 422
    assert me.act(link, action="withdraw_offer").status == 200
    assert not poll(other, asked).says("Accept")
    assert other.act(link, asked, action="rematch").status == 409
    assert Game.objects.count() == 1


def test_a_watcher_learns_of_the_rematch_and_then_stops_polling(me, other, link):
    page = (watcher := Person()).get(link)
    me.act(link, action="rematch")
    page = poll(watcher, page)
    assert ("Ann offers a rematch." in page.words, "Accept" in page.words) == (True, False)
    assert watcher.act(link, action="decline").status == 422
    rematch = other.act(link, action="rematch").headers["HX-Redirect"]
    told = poll(watcher, page)
    assert (told.status, "data-poll" in told.text, rematch in told.text) == (286, False, True)


@pytest.mark.parametrize("offerer_leaves", [True, False])
def test_an_offer_ends_when_either_player_leaves(me, other, link, offerer_leaves):
    me.act(link, action="rematch")
    leaver, stayer = (me, other) if offerer_leaves else (other, me)
    page = stayer.get(link)
    leaver.post("/me/delete/", htmx=False)
    assert "rematch" not in (poll(stayer, page).words + stayer.get("/me/").words).lower()


@pytest.mark.django_db(transaction=True)
def test_two_who_ask_at_once_have_agreed(me, other, link):
    pages = at_once([partial(p.act, link, p.get(link), action="rematch") for p in (me, other)])
    assert sorted("HX-Redirect" in page.headers for page in pages) == [False, True]
    assert Game.objects.count() == 2


def test_the_review_says_who_resigned_beside_its_turning_point(me, other):
    other.act(link := me.invite(seeds=3), action="join")
    me.sow("1", link)
    review = f"/review/{other.act(link, action='resign').state['game']}/"
    workers.work_through(me, review)
    assert (
        "Your friend resigned. Every move Go to your latest game 1 You, pit 1 Turning point"
        in me.get(review).words
    )


def test_a_nickname_belongs_to_its_game_and_shows_in_the_review(me, other, link):
    review = f"/review/{Game.objects.get().key}/"
    other.act(later := me.invite(nickname="Bea"), action="join")
    store = other.get(link, htmx=True).find('hole p13.*?label="(.*?)"')
    assert "Ann’s store" in store.replace("\u2069", "")
    assert "Bea’s turn" in other.get(later).words
    for reader in (other, Person()):
        assert "Ann wins!" in reader.get(review).words
    assert 'value="Bea"' in me.get("/friend/").text
