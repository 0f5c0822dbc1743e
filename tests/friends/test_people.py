"""The Friends page."""

from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from friends.models import Match
from friends.pairs import later_match
from games.engine import Position
from games.models import Game, Kind, Player
from tests.support.people import Person
from tests.support.visitor import Page

pytestmark = pytest.mark.django_db


@pytest.fixture
def link(me, other):
    """Ann has beaten Bo, and both have seen that."""
    link = me.invite(nickname="Ann", face="plaits")
    other.act(link, action="join", nickname="Bo", face="cap")
    other.act(link, action="resign")
    me.get(link)
    return link


def press(person, link, action):
    """Press a button of the list."""
    form = person.get("/friend/").find(rf'<form[^>]* action="{link}">(.*?</form>)')
    assert f'value="{action}"' in form
    fields = Page(200, form, {}, 0).hidden_fields
    return person.follow(person.post(link, fields | {"action": action}, htmx=False))


def waiting_count(person):
    return int(person.get("/friend/").find(r'id="friends-badge"[^>]* data-count="(\d+)"'))


def test_a_person_stays_with_their_face_and_the_score_of_all_games(me, other, link):
    me.act(second := other.invite(nickname="Bo"), action="join", nickname="Ann")
    me.act(second, action="resign")
    third = me.befriend(other, nickname="Bo")
    other.act(third, action="resign")
    me.get(third)
    page = me.get("/friend/")
    assert "People Bo You 2, Bo 1 Play again" in page.words
    assert page.find(r'class="with-face person">.*?people[^#]*#(\w+)') == "cap"
    assert not page.says("Waiting for you")


def test_what_waits_comes_before_people_groups_and_the_invitation(me, other, link):
    me.make_group()
    me.befriend(Person(), nickname="Cy")
    other.act(link, action="rematch")
    words = me.get("/friend/").words
    parts = ["Cy Your turn Play", "Bo Wants to play again", "People", "Your groups", "Invite a"]
    places = [words.index(part) for part in parts]
    assert places == sorted(places)
    assert waiting_count(me) == 2


def test_a_result_waits_until_its_player_has_seen_it(me, other):
    link = me.befriend(other, nickname="Bo")
    other.act(link, action="resign")
    assert "Bo Game over See result" in me.get("/friend/").words
    Person().get(link)
    assert (waiting_count(me), waiting_count(other)) == (1, 0)
    me.get(link)
    assert waiting_count(me) == 0


def test_play_again_needs_no_link_and_can_be_declined_or_accepted(me, other, link):
    assert "You offered a rematch Withdraw" in press(me, link, "rematch").words
    press(other, link, "decline")
    assert "Declined the rematch Play again" in me.get("/friend/").words
    press(me, link, "rematch")
    assert press(other, link, "rematch").pits
    assert "Bo You 1, Bo 0 Their turn Open" in me.get("/friend/").words


def test_the_first_link_leads_in_one_step_to_the_latest_game(me, other, link):
    latest = link
    for _ in range(3):
        me.act(latest, action="rematch")
        latest = other.act(latest, action="rematch").headers["HX-Redirect"]
        me.act(latest, action="resign")
        other.get(latest)
    assert me.get(link).headers["Location"] == other.get(link).headers["Location"] == latest
    assert f'href="{latest}"' in Person().get(link).text

    by_a_new_link = other.befriend(me)
    assert me.get(link).headers["Location"] == by_a_new_link
    assert by_a_new_link not in Person().get(link).text


def test_a_review_leads_its_players_and_nobody_else_back(me, link):
    review = f"/review/{Game.objects.get().key}/"
    assert (link in me.get(review).text, link in Person().get(review).text) == (True, False)


def test_someone_who_was_removed_cannot_reach_the_player(me, other, link):
    under_way = other.befriend(me)
    assert "You will resign the game" in me.get(f"{under_way}remove/").words
    for _ in range(2):
        me.post(f"{under_way}remove/", htmx=False)
    assert "You win!" in other.get(under_way).words
    assert "cannot start a new game" in other.act(under_way, action="rematch").words
    assert other.beside(under_way, say="oops").status == 422
    invitation = me.invite()
    assert 'value="join"' not in other.get(invitation).text
    assert other.act(invitation, action="join").status == 422
    assert "bring them back" in me.act(other.invite(), action="join").words
    assert not other.get("/friend/").says("Play again")
    assert "with-face person" not in me.get("/friend/").text
    assert me.get(f"{under_way}remove/").headers["Location"] == "/friend/"
    assert waiting_count(me) == 0

    other.post(f"{under_way}bring-back/", htmx=False)
    assert other.act(under_way, action="rematch").status == 422
    me.post(f"{under_way}bring-back/", htmx=False)
    assert other.act(under_way, action="rematch").status == 200


def test_removing_calls_off_a_challenge_and_only_a_player_can_remove(me, other, link):
    other.act(link, action="rematch")
    assert Person().post(f"{link}remove/", htmx=False).status == 404
    assert waiting_count(me) == 1
    me.post(f"{link}remove/", htmx=False)
    assert waiting_count(me) == 0


def test_a_removal_holds_after_either_has_restored_another_history(me, other, link):
    me.post(f"{link}remove/", htmx=False)
    for person in (me, other):
        person.restore(Person().new_code())
    assert other.act(link, action="rematch").status == 422


def test_someone_who_has_deleted_their_data_is_said_to_have_left(me, other, link):
    under_way = me.befriend(other, nickname="Bo")
    other.post("/me/delete/", htmx=False)
    page = me.get("/friend/")
    assert "A friend who has left Game over" in page.words
    assert "People A friend who has left You 2, Your friend 0 Remove" in page.words
    assert "Bo" not in page.words.replace("Board", "")
    assert "Your friend has left." in me.get(under_way).words
    me.post(f"{under_way}remove/", htmx=False)
    assert not me.get("/friend/").says("A friend who has left")


def test_an_invitations_preview_has_the_hosts_nickname(me, other):
    preview = other.get(me.invite(nickname="Zoë")).find('property="og:title" content="(.*?)"')
    assert preview.startswith("\u2068Zoë\u2069 wants to play")


def test_ones_own_game_in_another_browser_leads_to_the_restore_code_and_back(me, other):
    link = me.befriend(other)
    chat_app = Person()
    asked = chat_app.get(link).find(r'href="([^"]*)">Is this your game\?')
    restore = chat_app.get(asked).find(r'href="([^"]*)">I have a code')
    assert not chat_app.get(link).pits
    restored = chat_app.post(restore, {"code": me.new_code()}, htmx=False)
    assert chat_app.follow(restored).pits


def add_friends(player, friends, games_each):
    people = Player.objects.bulk_create(Player(pk=uuid4()) for _ in range(friends))
    games = [
        Game.starting_at(Position.start(4), kind=Kind.FRIEND, south=player, north=friend)
        for friend in people
        for _ in range(games_each)
    ]
    for game in games[1::2]:
        game.winner = "s"
    Match.objects.bulk_create(Match(game=game) for game in Game.objects.bulk_create(games))


def test_200_friends_and_2000_games_take_as_many_queries_as_two(me, other):
    counts = []
    for person, friends, games_each in [(me, 2, 1), (other, 200, 10)]:
        person.invite()
        add_friends(person.player, friends, games_each)
        with CaptureQueriesContext(connection) as queries:
            page = person.get("/friend/")
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert page.words.count("You 5, Your friend 0") == 20
    assert other.get("/friend/", page=10).words.count("You 5, Your friend 0") == 20


def test_a_board_that_was_read_before_the_friend_left_has_no_later_game(me, other):
    other.act(me.befriend(other), action="resign")
    read_before = Match.objects.select_related("game").get()
    other.post("/me/delete/", htmx=False)
    assert later_match(read_before, me.player) is None
