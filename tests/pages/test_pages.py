import pytest

from games.engine import Side
from pages.lessons.rules import RULE_STEPS
from pages.lessons.step import Try

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("sow", "123456"),
        ("again", "4"),
        ("capture", "2"),
        ("finish", "6"),
        ("empty-capture", "3"),
        ("no-capture", "2"),
        ("avalanche", "12456"),
    ],
)
def test_each_lesson_has_its_answers(me, name, answers):
    pits = me.get("/how-to-play/", htmx=True, lesson=name).pits
    right = [p for p in pits if "Well done" in me.get("/how-to-play/", lesson=name, pit=p).words]
    assert "".join(right) == answers


def test_every_lesson_has_48_seeds_and_the_last_ends_as_it_says():
    assert {sum(step.start.counts) for step in RULE_STEPS.values()} == {48}
    end = Try(RULE_STEPS["finish"], "6").now
    assert "{} to {}".format(*map(end.store, Side)) in RULE_STEPS["finish"].praise


@pytest.mark.parametrize(
    ("name", "does_it"),
    [
        ("again", lambda sowing: sowing.goes_again),
        ("capture", lambda sowing: sowing.captured == 8),
        ("finish", lambda sowing: sowing.ends_game),
        ("empty-capture", lambda sowing: sowing.captured == 1),
        ("no-capture", lambda sowing: sowing.before.counts[sowing.last_hole] == 0),
        ("avalanche", lambda sowing: len(sowing.lifts) > 1),
    ],
)
def test_a_lesson_accepts_just_the_pits_that_do_what_it_asks(name, does_it):
    step = RULE_STEPS[name]
    for pit in step.start.legal_pits():
        assert step.accepts(str(pit)) == does_it(step.start.sow(pit))


def test_after_a_wrong_pit_a_lesson_can_be_tried_again_at_once(me):
    fresh, missed = (me.get("/how-to-play/", htmx=True, lesson="again", pit=p) for p in ("", 1))
    assert "Good try!" in missed.words
    assert (missed.position, missed.pits) == (fresh.position, fresh.pits)


def test_lessons_leave_the_saved_game_alone(me):
    before = me.sow("3")
    me.get("/how-to-play/", htmx=True, lesson="sow", pit=1)
    assert me.get().position == before.position


def test_diagrams_are_told_by_the_engine(me):
    assert "The last lands in your pit 4. You captured 7 seeds!" in me.get("/how-to-play/").words
    assert "The last lands in your pit 3. You captured 4 seeds!" in me.get("/faq/").words
