"""What a finished game says and offers, and finishing early."""

from functools import partial

import pytest

from games.display import Board, Voice
from games.engine import Ending, Outcome, Position, Side, replay
from games.models import Game
from tests.support.people import Person, at_once

pytestmark = pytest.mark.django_db

DECIDED = "1,1,0,0,0,1,25,1,1,1,1,1,1,14,s"


def stand_at(game, position):
    Game.objects.filter(pk=game.pk).update(start_text=position, position_text=position, sowings="")


def end_with(me, yours, theirs, level="hasty"):
    """Play the last seed of a game against a rung."""
    me.start(level=level)
    stand_at(me.game, f"0,0,0,0,0,1,{yours - 1},1,0,0,0,0,0,{theirs - 1},s")
    return me.sow("6")


def stars(me):
    return me.get("/new/").text.count('class="beaten"')


def test_a_win_is_celebrated_wins_a_star_and_leads_to_the_next_rung(me):
    page = end_with(me, 25, 23)
    assert ("You beat Hasty!" in page.words, "confetti" in page.text, stars(me)) == (True, True, 1)
    assert "A star for winning without help Next: Careful" in page.words
    assert "take_back" not in page.text
    assert [me.act(on=page, action="next_rung").status for _ in range(2)] == [200, 409]
    assert me.game.computer == me.player.level == "careful"


@pytest.mark.parametrize(
    ("yours", "level", "headline", "offer"),
    [
        (22, "hasty", "So close!", ""),
        (19, "hasty", "Good game!", ""),
        (18, "hasty", "Good game!", "Try Eager"),
        (11, "sleepy", "Good game!", ""),
        (24, "hasty", "It’s a tie!", ""),
        (30, "perfect", "You beat Perfect!", ""),
    ],
)
def test_another_rung_is_offered_only_where_there_is_a_fitting_one(
    me, yours, level, headline, offer
):
    page = end_with(me, yours, 48 - yours, level)
    assert page.find("<h2>(.*?)</h2>") == headline
    assert page.find('id="next-rung".*?</svg>(.*?)</button>') == offer
    assert ("confetti" in page.text, "Review" in page.words) == (yours > 24, True)
    assert "take_back" not in page.text  # The one move was forced.
    assert me.act(action="next_rung").status == (200 if offer else 422)


def test_taking_back_makes_one_helped_copy_and_the_loss_stands(me):
    me.start(level="sharp")
    page, lost = me.finish(), me.game
    assert "Take back my last move" in page.words
    assert [me.act(on=page, action="take_back").status for _ in range(2)] == [200, 409]
    copy = me.game
    assert (copy.used_undo, copy.is_finished, Game.objects.count()) == (True, False, 2)
    assert copy.history == lost.history[: len(copy.sowings)]
    since = [s for s in lost.history[len(copy.sowings) :] if s.side is Side.SOUTH]
    assert [len(s.before.legal_pits()) > 1 for s in since] == [True] + [False] * (len(since) - 1)
    assert (copy.position, copy.position.to_move) == (copy.history[-1].after, Side.SOUTH)
    assert Game.objects.values().get(pk=lost.pk)["sowings"] == lost.sowings
    assert me.act(action="take_back").status == 422


def test_a_win_with_help_wins_no_star(me):
    me.start()
    stand_at(me.game, DECIDED)
    me.act("/hint/", me.get(), action="hint")
    words = me.act(action="finish").words
    assert ("You beat Eager!" in words, "A star for" in words, stars(me)) == (True, False, 0)


def test_finishing_now_keeps_the_result_and_says_how_it_ended(me):
    me.start()
    assert ("Finish now" in me.get().words, me.act(action="finish").status) == (False, 422)
    stand_at(me.game, DECIDED)
    assert "Finish now" in (page := me.get()).words
    for _ in range(2):
        assert "Finished early, as you had more" in me.act(on=page, action="finish").words
    assert (me.game.outcome, me.game.position_text) == (
        Outcome(Ending.MAJORITY, Side.SOUTH),
        DECIDED,
    )
    assert (stars(me), me.act(pit=1).status) == (1, 422)
    assert "finished early" in me.get("/me/").words
    assert '"ending": "majority"' in me.get("/me/export/").text
    assert me.get(f"/review/{me.game.key}/").status == 200


def test_a_first_try_is_played_to_the_end(me):
    me.sow("1", "/daily/")
    stand_at(Game.objects.get(), DECIDED)
    assert not me.get("/daily/").says("Finish now")
    assert "every seed counts" in me.act("/daily/", action="finish").words
    assert not Game.objects.get().is_finished


@pytest.mark.django_db(transaction=True)
def test_either_friend_may_finish_and_a_watcher_may_not(me, other):
    link = me.invite()
    other.act(link, action="join")
    stand_at(Game.objects.get(), DECIDED)
    assert Person().act(link, action="finish").status == 422
    page = me.get(link)
    answers = at_once([partial(one.act, link, page, action="finish") for one in (me, other)])
    assert all("had more than half" in one.get(link).words for one in (me, other))
    assert min(answer.status for answer in answers) == 200
    assert Game.objects.get().winner == Side.SOUTH


@pytest.mark.parametrize(
    ("start", "pits", "moment"),
    [
        ("1,0,0,0,0,1,20,0,0,0,0,9,0,10,s", "61", "capturing 10 seeds at once"),
        ("0,0,0,3,2,1,20,1,0,0,0,0,0,10,s", "65646", "5 moves in a row"),
        ("0,0,0,0,0,4,20,0,0,0,0,0,1,10,n", "6", "keeping 4 seeds at the end"),
    ],
)
def test_the_best_moment_is_the_biggest_capture_or_chain(start, pits, moment):
    sowings = replay(position := Position.parse(start), pits)
    own = Board(position, sowings, Voice.against("Eager"))
    assert own.best_moment == f"Your best moment: {moment}."
    assert Board(position, sowings).best_moment == f"Best moment: {moment}."
    assert Board(position, sowings[:0], Voice.against("Eager")).best_moment == ""
