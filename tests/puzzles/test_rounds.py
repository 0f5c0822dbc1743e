import pytest

from puzzles import collection

pytestmark = pytest.mark.django_db


def send(person, page, **fields):
    return person.post(page.find('class="stage".*? action="(.*?)"'), page.hidden_fields | fields)


def solve(person, page):
    puzzle = collection.by_id()[int(page.find(r'data-address="/puzzles/(\d+)/'))]
    return send(person, page, played="".join(str(own.pit) for own in puzzle.decisions))


def next_of(page):
    return page.find('id="next-puzzle"[^>]*href="(.*?)"')


def test_five_puzzles_make_a_round_that_ends_and_keeps_its_theme(me):
    page = me.get("/puzzles/?theme=capture")
    for number in range(5):
        assert f"{number} of 5 done" in page.text
        done = send(me, page, answer=1) if number == 2 else solve(me, page)
        page = me.get(next_of(done))
    assert "You solved 4 of 5 straight away." in page.words
    assert page.find('id="another-round"[^>]*href="(.*?)"') == "/puzzles/?theme=capture"


def test_a_round_of_missed_ones_ends_when_they_run_out(me):
    send(me, me.get("/puzzles/"), answer=1)
    done = solve(me, me.get("/puzzles/?missed=1"))
    assert "You solved 1 of 1 straight away." in me.get(next_of(done)).words


@pytest.mark.parametrize("marks", ["x", "yyyyyy", "yyyyy"])
def test_what_is_no_open_round_begins_a_new_one(me, marks):
    assert "0 of 5 done" in me.get("/puzzles/", round=marks).text


def test_a_free_hint_comes_before_the_answer_and_says_what_that_will_cost(me):
    page = me.get("/puzzles/")
    assert not page.says("Show me")
    hinted = send(me, page, nudge=1)
    assert "Your rating: 550" in hinted.words
    cost = int(hinted.find(r"“Show me” costs (\d+) points"))
    assert f"Your rating: {550 - cost} " in send(me, hinted, answer=1).words
    assert not send(me, page, nudge=1).says("” costs")
