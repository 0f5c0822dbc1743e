import re
from dataclasses import replace
from datetime import date

import pytest

from analysis.models import Grades
from daily import clock
from daily.models import DailyBoard
from games.engine import Position, Rules, format_pits
from games.models import Game
from games.playing import play
from tests.support import workers
from tests.support.people import Person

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
    earlier = game.start if game.kind == "daily" else game.history[-1].before
    one_further = game.position.sow(game.position.legal_pits()[0]).after
    now = game.position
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
    position, pits = game.position, game.sowings
    for _ in range(3):
        pits += str(pit := position.legal_pits()[0])
        position = position.sow(pit).after
    for path in ("/analysis/", "/api/v1/analyse"):
        assert me.get(path, position=game.start_text, game=pits).status == 403


def test_a_hint_is_refused_in_a_copy_made_elsewhere_and_does_not_count(me, game):
    copier = Person()
    copier.post(
        "/analysis/play/",
        {"position": game.position, "side": game.position.to_move, "level": "easy"},
    )
    copier.restore(me.new_code())
    assert me.act("/hint/", me.get(), action="hint").status == 403
    assert not me.game.used_hints


def test_the_ordinary_opening_and_other_visitors_are_left_alone(me, game):
    for pits in ("", "3", "36", "362"):
        assert me.get("/analysis/", position=Position.start(), game=pits).status == 200
    assert Person().get("/analysis/", position=game.position).status == 200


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


TODAY = date(2027, 6, 1)


@pytest.fixture
def start(set_clock):
    """Today's board, which nobody has been served yet."""
    set_clock(f"{TODAY} 12:00")
    return DailyBoard.drawn_for(TODAY).start


def sent_to(page):
    """Where a refusal invites the visitor."""
    assert page.status == 403
    return page.find('id="guarded-game"[^>]*href="(.*?)"')


def play_on(game, pits=()):
    """Finish a game with these pits, and then with each side's first. Return its review."""
    play.sow(game, pits)
    while not game.is_finished:
        play.sow(game, game.position.legal_pits()[:1])
    return f"/review/{game.key}/"


def first_pits(position, count):
    pits = []
    for _ in range(count):
        pits.append(position.legal_pits()[0])
        position = position.sow(pits[-1]).after
    return format_pits(pits)


@pytest.mark.slow
def test_todays_board_is_refused_before_the_first_sowing_and_opens_after_the_last(me, start):
    holes = {f"h{hole}": count for hole, count in enumerate(start.counts)}
    typed_in = me.get("/analysis/", **holes, turn="s", you=1).headers["Location"]
    disguises = [
        start.swapped(),
        with_other_stores(start),
        replace(start, rules=Rules.EMPTY_CAPTURE),
    ]
    positions = [start, *disguises, *(start.sow(pit).after for pit in start.legal_pits())]
    addresses = [
        typed_in,
        f"/analysis/?position={start}&side=n",
        f"/analysis/?position={start}&game={first_pits(start, 9)}",
        f"/analysis/progress/?position={start}",
        *(f"/analysis/?position={position}&rules={position.rules}" for position in positions),
    ]
    for address in addresses:
        assert sent_to(me.get(address)) == f"/daily/{TODAY}/"
    for position in positions:
        form = {"position": position, "rules": position.rules, "side": "n", "level": "perfect"}
        assert sent_to(me.post("/analysis/play/", form, htmx=False)) == f"/daily/{TODAY}/"
    assert not DailyBoard.objects.exists()
    me.finish("/daily/")
    assert {me.get(address).status for address in addresses} == {200, 204}


def test_the_stored_board_is_the_one_that_is_guarded(me, start, settings):
    me.get("/daily/")
    settings.DAILY_SALT = "changed since"
    assert me.get("/analysis/", position=start).status == 403
    assert me.get("/analysis/", position=DailyBoard.drawn_for(TODAY).start).status == 200


def test_only_open_days_are_guarded_and_every_one_of_them(me, start, monkeypatch):
    yesterday = DailyBoard.drawn_for(date(2027, 5, 31))
    assert me.get("/analysis/", position=yesterday.start).status == 200
    monkeypatch.setattr(clock, "open_days", lambda: [yesterday.day, TODAY])
    assert sent_to(me.get("/analysis/", position=yesterday.start)) == f"/daily/{TODAY}/"


def test_the_api_answers_until_the_first_try_has_begun(me, start):
    assert me.get("/api/v1/analyse", position=start).status == 200
    me.sow("1", "/daily/")
    assert me.get("/api/v1/analyse", position=start).status == 403


def test_no_shared_review_of_todays_board_opens_for_a_newcomer(me, other, start, set_clock):
    first_try = other.finish("/daily/").state["game"]
    other.act("/daily/", action="new")
    practice = other.finish("/daily/").state["game"]
    other.play_from(start)
    played_out = play_on(other.game)
    reviews = [f"/daily/review/{first_try}/", f"/daily/review/{practice}/", played_out]
    for path in [*reviews, f"/review/{first_try}/", f"{played_out}try/0/"]:
        assert sent_to(me.get(path, at=9)) == f"/daily/{TODAY}/"
    assert me.post(f"{played_out}work/").status == 403
    assert [other.get(path).status for path in reviews] == [200] * 3
    set_clock("2027-06-02 12:00")
    assert [me.get(path).status for path in reviews] == [200] * 3


def test_a_game_set_up_the_day_before_gets_no_hints_however_far_it_has_gone(me, start, set_clock):
    set_clock("2027-05-31 09:00")
    me.play_from(start)
    for _ in range(3):
        me.sow(me.get().pits[0])
    set_clock(f"{TODAY} 12:00")
    assert sent_to(me.act("/hint/", me.get(), htmx=False, action="hint")) == f"/daily/{TODAY}/"
    assert not me.game.used_hints


@pytest.fixture
def match(me, other):
    """The link of a friend game that stands after 3621."""
    other.act(link := me.invite(), action="join", nickname="Ann")
    me.sow("36", link)
    other.sow("21", link)
    return link


@pytest.fixture
def quick_searches(monkeypatch):
    monkeypatch.setattr("analysis.library.REQUEST_NODES", 2000)
    monkeypatch.setattr("analysis.library.POSITION_NODES", 4000)


def ungraded(page):
    moves = re.findall("<li>.*?</li>", page.find('(?s)class="grades">(.*?)</ol>'))
    return [at for at, move in enumerate(moves) if 'class="tag">' in move]


@pytest.mark.usefixtures("quick_searches")
def test_a_review_hides_only_the_moves_that_a_friend_game_could_use(me, other, match):
    me.play_from(Position.start())
    review = play_on(me.game, [3, 6, 2, 1])
    workers.work_through(stranger := Person(), review)
    assert ungraded(me.get(review, all=1)) == [4, 5]
    assert ungraded(stranger.get(review, all=1)) == []
    Grades.objects.all().delete()
    for at in (4, 5):
        page = me.get(review, at=at)
        assert "your game with Ann" in page.words
        assert page.find('(?s)class="latest.*?href="(.*?)"') == match
        assert 'class="note' not in page.text
        assert sent_to(me.get(f"{review}try/{at}/")) == match
    assert all('class="note' in me.get(review, at=at).text for at in (3, 6))
    assert me.get(review).text.count('class="waiting') == 2
    assert not Grades.objects.exists()
    other.act(match, action="resign")
    assert ungraded(me.get(review, all=1)) == []
    assert Grades.objects.exists()


@pytest.mark.usefixtures("quick_searches")
def test_a_review_with_hidden_moves_comes_to_an_end(me, match):
    me.play_from(Position.start())
    review = play_on(me.game, [3, 6, 2, 1])
    assert me.post(f"{review}work/").status == 200
    workers.work_through(me, review)
    assert "of your" in me.get(review).find('(?s)class="card move-list">.*?<h2>(.*?)</h2>')


def test_a_line_that_left_the_friend_game_earlier_is_open(me, match):
    me.sow("1", match)
    assert me.get("/analysis/", game="362124").status == 200
    assert sent_to(me.get("/analysis/", game="362115")) == match


def test_the_best_line_from_an_open_position_stops_at_the_friend_game(me, other):
    def shown(person):
        line = person.get("/analysis/").find('(?s)class="turns line">(.*?)</ol>')
        return "".join(re.findall(r"<b>(\d)</b>", line))

    line = shown(me)
    other.act(me.invite(), action="join")
    play.sow(Game.objects.get(), map(int, line[:4]))
    assert len(line) > 4
    assert shown(me) == line[:4]
