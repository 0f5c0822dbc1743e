import json
from functools import partial

import pytest

from friends.models import Match
from games.engine import Position, Side
from games.models import Game, Player
from tests.support.people import Person, at_once, finish_match

pytestmark = pytest.mark.django_db


@pytest.fixture
def link(me, other):
    link = me.invite()
    other.act(link, action="join")
    return link


def test_opening_a_link_takes_no_seat_and_the_host_can_neither_join_nor_begin(me, other):
    link = me.invite(seeds=3, first="n")
    assert me.get(link).position == str(Position.start(3, Side.NORTH))
    assert "QR code" in me.get(link).text
    assert "Join" in other.get(link).words
    assert "your own invitation" in me.act(link, action="join").words
    assert "has not joined yet" in me.act(link, pit=1).words
    assert Game.objects.get().north is None
    assert Player.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_two_who_join_at_once_get_one_seat(me):
    link = me.invite()
    guests = [Person() for _ in range(6)]
    pages = at_once([partial(g.act, link, g.get(link), action="join") for g in guests])
    assert sum("Someone else has taken the seat" in page.words for page in pages) == 5
    assert sum(not guest.get(link).says("You are watching") for guest in guests) == 1


def test_each_player_has_their_own_row_nearest(me, other, link):
    assert me.get(link).find(r'class="hole p0 near[^>]*data-hole="(\d+)"') == "0"
    assert other.get(link).find(r'class="hole p0 near[^>]*data-hole="(\d+)"') == "7"


def test_neither_a_watcher_nor_the_player_out_of_turn_can_act_for_another(me, other, link):
    watcher = Person()
    watcher.sow("1")
    assert "It is not your turn." in other.act(link, pit=1).words
    for stranger in (watcher, Person()):
        for attempt in [{"pit": 1}, *({"action": a} for a in ("resign", "rematch", "withdraw"))]:
            assert "You are watching" in stranger.act(link, **attempt).words
    assert me.act(link, action="withdraw").status == 409
    game = Match.objects.get().game
    assert (game.sowings, game.winner) == ("", "")
    other.act(link, action="resign", side="s")
    assert "You win! Your friend resigned." in me.get(link).words


def test_there_is_no_undo_and_no_hint(me, link):
    me.sow("3", link)
    assert [me.act(link, action=name).status for name in ("undo", "hint")] == [422, 422]


def test_an_unchanged_game_costs_a_204_and_one_read(other, link, django_assert_num_queries):
    state = other.get(link).state
    with django_assert_num_queries(1) as queries:
        assert other.get(f"{link}poll/", htmx=True, **state).status == 204
    assert queries[0]["sql"].startswith("SELECT")


def test_a_poll_brings_every_missed_sowing_in_order(me, other, link):
    state = other.get(link).state
    me.sow("36", link)
    page = other.get(f"{link}poll/", htmx=True, **state)
    assert [play["from"] for play in json.loads(page.find('data-plays="(.*?)"'))] == [2, 5]
    assert page.find('data-title="(.*?)"').startswith("● Your turn")


def test_the_review_opens_at_the_end_and_does_not_give_the_link_away(me, other, link):
    review = f"/review/{Game.objects.get().key}/"
    assert me.get(review).status == 404
    finish_match(me, other, link)
    assert review in other.get(link).text
    assert link not in Person().get(review).text


def test_my_games_shows_where_it_is_my_turn(me, other, link):
    other.act(me.invite(), action="join")
    me.invite()
    assert me.get("/me/").find("<title>(.*?) ·") == "(2) Waiting for you"
    assert not other.get("/me/").says("Your turn")


@pytest.mark.parametrize("nickname", ['<b x="">&{{ 7 }}', "مريم", "小明", "👩‍👩‍👧", "é" * 24])
def test_a_nickname_stays_text(me, other, nickname):
    link = me.invite(nickname=f" {nickname}\u202e\n")
    other.act(link, action="join")
    me.sow("3", link)
    assert me.player.nickname == nickname
    for page in (other.get(link), other.get("/me/")):
        assert "<b x" not in page.text
        assert page.find("\u2068(.*?)\u2069") == nickname


def test_a_long_nickname_is_refused_and_takes_no_seat(me, other):
    page = other.act(me.invite(), action="join", nickname="x" * 25)
    assert "at most 24 characters" in page.words
    assert f'value="{"x" * 25}"' in page.text
    assert Game.objects.get().north is None


def test_an_invitation_can_be_withdrawn(me, other):
    link = me.invite()
    me.act(link, action="withdraw")
    assert "withdrawn" in other.get(link).words


def test_whoever_is_invited_sees_the_board_from_the_seat_that_they_would_take(me, other):
    page = other.get(link := me.invite(nickname="Zoë"))
    other.act(link, action="join")
    for seen in (page, other.get(link)):
        assert seen.find(r'aria-label="([^"]*pit 1)') == "Your pit 1"
        assert seen.find(r'data-hole="(\d+)"') == "7"


def test_the_card_of_a_resigned_game_says_so_in_place_of_a_score(me, other, link):
    other.act(link, action="resign")
    card = me.get(link).find(r'(?s)(<div class="card centred over-board.*?class="next-steps")')
    assert ("Your friend resigned." in card, "0 – 0" in card) == (True, False)
