import pytest

from games.engine import Position
from games.models import Game
from tests.people import Person

pytestmark = pytest.mark.django_db


@pytest.fixture(params=["a first try", "a friend game"])
def game(request, me, other, set_clock):
    set_clock("2027-06-01 12:00")
    if request.param == "a first try":
        me.sow(me.sow("1", "/daily/").pits[0], "/daily/")
    else:
        other.act(link := me.invite(), action="join")
        for person, pits in [(me, "36"), (other, "21"), (me, "1"), (other, "5")]:
            person.sow(pits, link)
    return Game.objects.get()


def with_other_stores(position):
    counts = list(position.counts)
    counts[6], counts[13] = 0, 9
    return Position(tuple(counts), position.to_move)


def test_no_way_in_gives_the_best_pits_of_an_unfinished_game(me, game):
    earlier = game.opening if game.kind == "daily" else game.history[-1].before
    one_further = game.now.sow(game.now.legal_pits()[0]).after
    now = game.now
    for position in (now, now.swapped(), with_other_stores(now), earlier, one_further):
        play_out = {"position": position, "side": "s", "level": "perfect"}
        for page in (
            me.get("/analysis/", position=position),
            me.post("/analysis/play/", play_out, htmx=False),
        ):
            assert (page.status, page.find("<h1>(.*?)</h1>")) == (403, "No peeking just yet")
        assert me.get("/api/v1/analyse", position=position).status == 403
    assert Game.objects.count() == 1


def test_a_line_cannot_be_followed_out_of_the_game_either(me, game):
    position, pits = game.now, game.sowings
    for _ in range(3):
        pits += str(pit := position.legal_pits()[0])
        position = position.sow(pit).after
    for path in ("/analysis/", "/api/v1/analyse"):
        assert me.get(path, position=game.start, game=pits).status == 403


def test_a_hint_is_refused_in_a_copy_made_elsewhere_and_does_not_count(me, game):
    copier = Person()
    copier.post(
        "/analysis/play/", {"position": game.now, "side": game.now.to_move, "level": "easy"}
    )
    copier.restore(me.new_code())
    assert me.act("/hint/", me.get(), action="hint").status == 403
    assert not me.game.used_hints


def test_the_ordinary_opening_and_other_visitors_are_left_alone(me, game):
    for pits in ("", "3", "36", "362"):
        assert me.get("/analysis/", position=Position.start(), game=pits).status == 200
    assert Person().get("/analysis/", position=game.now).status == 200


def test_another_players_review_of_the_day_waits_until_the_first_try_is_over(me, other):
    review = f"/review/{other.finish('/daily/').state['game']}/"
    me.sow("2", "/daily/")
    for page in (
        me.get(review),
        me.get(f"/daily{review}"),
        me.get(f"{review}try/0/"),
        me.post(f"{review}work/"),
    ):
        assert (page.status, "a first try has no hints" in page.words) == (403, True)
    me.finish("/daily/")
    assert me.get(review, at=3).headers["Location"] == f"/daily{review}?at=3"
    assert me.get(f"/daily{review}").status == 200
