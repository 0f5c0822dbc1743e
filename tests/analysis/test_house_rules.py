"""Hints, reviews, the analysis board and the API, under each rule set."""

import json
from urllib.parse import urlsplit

import pytest

from analysis import library
from games import ai
from games.ai.solver.reach import REACH
from games.display import RULE_NAMES
from games.engine import Position, Rules, replay
from games.reading import read_position_or_game
from tests.support import workers
from tests.support.cases import read_cases

pytestmark = pytest.mark.django_db
HOUSE_RULES = [rules for rules in REACH if rules is not Rules.KALAH]
DIFFERS = "2,1,0,3,1,2,0,1,2,2,0,3,1,0,s"
"""Each rule set gives this another value or other best pits."""


def ask(person, **query):
    return json.loads(person.get("/api/v1/analyse", **query).text)


def test_the_api_gives_the_outside_values(me):
    for case in read_cases("house-rule-positions.tsv")[::5]:
        found = ask(me, position=case["position"], rules=case["rules"])
        assert (found["value"], found["exact"]) == (int(case["value"]), True)
        assert found.get("rules", "kalah") == case["rules"]


def test_stored_analyses_are_kept_apart_by_rules(me, monkeypatch):
    monkeypatch.setattr(library, "_GLANCE_NODES", 1)
    for rules in [*REACH, *REACH]:
        expected = ai.analyse(Position.parse(DIFFERS, rules)).to_json()
        assert ask(me, position=DIFFERS, rules=rules)["pits"] == expected["pits"]
    assert library.StoredAnalysis.objects.count() == len(REACH)


def test_the_longest_key_fits_its_column():
    widest = Position((10, 10, 10, 10, 10, 10, 0, 10, 1, 1, 0, 0, 0, 0), rules=Rules.EMPTY_CAPTURE)
    assert len(widest.full_notation) <= library.StoredAnalysis._meta.pk.max_length


@pytest.mark.parametrize("rules", Rules)
def test_rules_are_read_by_the_name_on_the_page_too(rules):
    name = str(RULE_NAMES[rules])
    assert Rules.named(name) is read_position_or_game(f"{name}: 3 6")[0].rules is rules


def test_the_api_lists_the_names_for_unknown_rules(me):
    assert me.get("/api/v1/analyse", game="3", rules="sungka").status == 400
    assert "no-capture, avalanche" in ask(me, game="3", rules="sungka")["error"]


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_the_board_keeps_its_rules_through_a_sowing_and_into_a_game(me, rules):
    address = me.get("/analysis/", position=DIFFERS, rules=rules, pit=1).headers["Location"]
    after = Position.parse(DIFFERS, rules).sow(1).after
    assert f"rules={rules}" in urlsplit(address).query
    assert me.get(address).position == str(after)
    me.post("/analysis/play/", me.form_at(address) | {"side": after.to_move, "level": "easy"})
    assert me.game.rules == rules


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_a_hint_and_a_review_follow_the_games_rules(me, rules):
    me.post("/analysis/play/", {"position": DIFFERS, "rules": rules, "side": "s", "level": "easy"})
    hinted = me.act("/hint/", me.get(), action="hint").find(r"Pit (\d) is best")
    assert int(hinted) in ai.analyse(me.game.position).best
    me.finish()
    workers.work_through(me, review := f"/review/{me.game.key}/")
    page = me.get(review, at=1)
    assert f'data-rules="{rules}"' in page.text
    assert rules.rule_set.has_captures or "capture" not in page.find('class="latest.*?>([^<]*)')
    copied = f"{me.game.start.as_text} {me.game.sowings}"
    assert copied in page.text
    assert read_position_or_game(copied)[1] == list(me.game.history)


def test_a_friend_game_under_house_rules_gets_no_help(me, other):
    other.act(link := me.invite(rules="avalanche", start="shuffled"), action="join")
    position = me.get(link).position
    assert me.get("/api/v1/analyse", position=position, rules="avalanche").status == 403


@pytest.mark.parametrize("row", ["4,4,4,4,4,4", "5,2,7,1,7,2", "3,4,3,5,2,7"])
def test_find_my_best_move_gives_a_whole_avalanche_turn_within_the_request(me, busy_workers, row):
    board = Position.parse(f"{row},0,{row},0,s", "avalanche")
    page = me.get("/analysis/", position=str(board), rules="avalanche", you=1)
    pits = [int(mark) for mark in page.find('class="prompt">(.*?)</') if mark.isdecimal()]
    *others, last = replay(board, pits)
    assert all(sowing.goes_again for sowing in others)
    assert not last.goes_again
    assert last.after.store(board.to_move) > 24
    assert f"That stores {last.after.store(board.to_move)} seeds." in page.words
