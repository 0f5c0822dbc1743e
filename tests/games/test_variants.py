"""Choosing the rules, and playing by them."""

import json

import pytest

from games import ai
from games.engine import Position, Rules, Side
from games.models import Game
from tests.support import workers
from tests.support.people import finish_match

pytestmark = pytest.mark.django_db
HOUSE_RULES = {
    "empty-capture": "Lone seed captures",
    "no-capture": "No captures",
    "avalanche": "Avalanche",
}
NAMES = "kalah, empty-capture, no-capture, avalanche"


def rules_of(page):
    return page.find('id="board"[^>]* data-rules="(.*?)"')


@pytest.mark.parametrize(("rules", "name"), HOUSE_RULES.items())
def test_a_game_is_named_played_kept_and_exported_by_its_rules(me, rules, name):
    me.start(rules=rules, seeds=5)
    page = me.get()
    assert (rules_of(page), page.position) == (rules, str(Position.start(5)))
    explained_at = "/avalanche/" if rules == "avalanche" else f"/how-to-play/#{rules}"
    assert f'href="{explained_at}"' in page.text
    me.act(pit=6)
    assert me.game.history[0] == Position.start(5, rules=rules).sow(6)
    assert me.act(action="undo").position == page.position
    me.finish()
    assert name in me.get("/me/").words
    assert name in me.get("/me/").find('(?s)class="record"(.*?)</table>')
    export = json.loads(me.get("/me/export/").text)
    assert (export["settings"]["rules"], export["games"][0]["rules"]) == (rules, rules)
    assert rules_of(me.act(action="new")) == rules


def test_classic_goes_without_saying_and_is_what_an_older_form_means(me):
    me.start(rules="avalanche")
    me.start()
    assert rules_of(page := me.get()) == "kalah"
    assert "house-rules" not in page.text


@pytest.mark.slow
@pytest.mark.parametrize("rules", HOUSE_RULES)
@pytest.mark.parametrize("level", [*ai.LADDER, ""])
def test_every_opponent_plays_a_game_out_without_scripts(me, rules, level):
    me.start(rules=rules, seeds=3, **({"level": level} if level else {"opponent": "shared"}))
    while not (page := me.get()).is_over:
        assert me.post("/", page.next_step(me.rng), htmx=False).status == 302
        workers.run_all()
    assert me.game.history[-1].after == me.game.position
    assert me.game.position.rules == rules


def test_the_daily_board_stays_classic(me):
    me.start(rules="avalanche")
    assert rules_of(me.sow("1", "/daily/")) == "kalah"


def test_a_person_starts_avalanche_unless_they_ask_otherwise(me):
    me.start(first="opponent")
    assert me.get("/new/").find(r'name="avalanche_first" value="(\w+)"[^>]* checked') == "you"
    me.start(first="opponent", rules="avalanche", avalanche_first="you")
    assert me.get().position[-1] == Side.SOUTH
    me.start(first="you", rules="avalanche", avalanche_first="opponent")
    assert me.get().position[-1] == Side.NORTH


def test_play_again_keeps_a_resumed_games_rules_but_obeys_settings_saved_meanwhile(me):
    me.start(rules="no-capture", seeds=3)
    me.sow("1")
    old = me.game.key
    me.start(seeds=6)
    me.post(f"/resume/{old}/", htmx=False)
    me.finish()
    page = me.act(action="new")
    assert (rules_of(page), page.position) == ("no-capture", str(Position.start(3)))
    me.sow("1")
    me.choose(rules="empty-capture")
    assert rules_of(me.finish()) == "no-capture"
    assert rules_of(me.act(action="new")) == "empty-capture"


def test_a_star_belongs_to_the_rules_that_it_was_won_under(me):
    me.start(rules="no-capture", level="sleepy", seeds=3)
    me.finish()
    Game.objects.update(winner="s")
    assert me.get("/new/").text.count('class="beaten"') == 1
    assert 'class="beaten" data-if="no-capture"' in me.get("/new/").markup


@pytest.mark.parametrize("path", ["/", "/new/", "/settings/", "/friend/", "/analysis/"])
def test_unknown_rules_in_an_address_get_the_names(me, path):
    page = me.get(path, rules="sungka")
    assert (page.status, NAMES in page.words) == (400, True)


def test_unknown_rules_in_a_form_get_the_names(me):
    for page in (me.start(rules="sungka"), me.choose(rules="sungka")):
        assert (page.status, NAMES in page.words) == (400, True)


def test_a_link_chooses_rules_in_the_sheet_and_starts_nothing(me):
    assert me.get(rules=" No Capture").headers["Location"] == "/new/?rules=no-capture"
    page = me.get("/new/", rules="no-capture")
    assert page.find(r'name="rules" value="([\w-]+)"[^>]* checked') == "no-capture"
    assert not Game.objects.exists()


@pytest.mark.parametrize("path", ["/new/", "/settings/", "/friend/"])
def test_a_link_to_other_rules_turns_a_fair_start_into_a_shuffled_one(me, path):
    me.start(start="fair")
    assert "Fair start" in me.get().find('class="house-rules">(.*?)</p>')
    for rules, start in (("kalah", "fair"), ("avalanche", "shuffled")):
        assert me.get(path, rules=rules).find(r'name="start" value="(\w+)"[^>]* checked') == start


def test_a_first_sowing_is_refused_if_another_tab_has_changed_the_rules(me):
    shown = me.form_at("/")
    me.choose(rules="avalanche")
    assert me.post("/", shown | {"pit": 1}).status == 409
    assert me.post("/", me.form_at("/") | {"pit": 1}).status == 200


@pytest.mark.slow
def test_a_guest_sees_the_rules_before_joining_and_rematches_keep_them(me, other):
    link = me.invite(rules="avalanche", seeds=3, start="shuffled")
    assert "Avalanche · 3 seeds · Shuffled start" in other.get(link).words
    other.act(link, action="join")
    for _ in range(2):
        finish_match(me, other, link)
        me.act(link, action="rematch")
        link = other.act(link, action="rematch").headers["HX-Redirect"]
    first, second, third = (game.start for game in Game.objects.order_by("pk"))
    assert second == first.swapped()
    assert (third.rules, third.to_move, sum(third.counts)) == (Rules.AVALANCHE, Side.SOUTH, 36)
    assert set(Game.objects.values_list("shuffle", flat=True)) == {"shuffled"}


def test_a_relay_is_previewed_and_told(me):
    me.start(rules="avalanche")
    sowing = Position.start(rules="avalanche").sow(2)
    assert (len(sowing.lifts), sowing.stored) == (9, 4)
    assert "Stores 4 seeds." in me.get().text
    assert "The avalanche stored 4 seeds." in me.act(pit=2).words
