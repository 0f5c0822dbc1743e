"""Oware's hints, reviews and reasons, which are estimates and say so."""

import json

import pytest
from django.core.management import call_command

from analysis import library
from analysis.reasons import Fault, why_worse
from games import ai
from games.engine import Ending, replay
from games.engine.turns import as_text
from games.playing import play
from tests.support import workers
from tests.support.cases import read_cases
from tests.support.oware import START, long_game, random_game

pytestmark = pytest.mark.django_db

REPEATS = read_cases("oware-games.tsv")[-1]["game"]


def ask(person, **query):
    return json.loads(person.get("/api/v1/analyse", rules="oware", **query).text)


def test_a_hint_only_looks_best_and_needs_no_worker(me, busy_workers):
    me.start(rules="oware")
    assert me.act("/hint/", me.get(), action="hint").find(r"Pit (\d) looks best")


def test_the_api_and_the_command_read_a_record_and_agree(me, capsys):
    found = ask(me, game="FfBeBc")
    assert (found["rules"], found["exact"], "pending" in found) == ("oware", False, False)
    call_command("analyse", "FfBeBc", "--rules=oware", "--json", f"--nodes={library.OWARE_NODES}")
    assert json.loads(capsys.readouterr().out)["pits"] == found["pits"]


def test_what_is_stored_of_a_game_is_not_given_for_its_lone_position(me):
    last = replay(START, REPEATS)[-1]
    in_the_game = ask(me, game=REPEATS[:-1])["pits"][str(last.pit)]
    assert in_the_game == {"value": last.after.margin(last.side), "exact": True}
    assert library.stored([START.with_counts(last.before.counts, last.side)]) == {}


def test_a_record_that_goes_on_opens_up_to_its_end(me):
    page = me.get("/analysis/", rules="oware", text=f"{REPEATS}11")
    assert f"it ended with move {len(REPEATS)}" in page.words
    opened = me.get(page.find('href="([^"]*)">Open the game up to its end'))
    assert opened.position == str(replay(START, REPEATS)[-1].after)


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_a_game_of_400_sowings_is_reviewed_whole_as_estimates(me):
    me.start(rules="oware", opponent="shared")
    play.sow(me.game, [sowing.pit for sowing in long_game()])
    workers.work_through(me, review := f"/review/{me.game.key}/")
    page = me.get(review, at=1, all=1)
    assert "the grades are estimates" in page.words
    assert not page.says("checking")
    assert page.text.count('class="tag ') >= 400
    assert as_text(START, long_game()) in page.text


def most_captured(position):
    return max((position.sow(pit).captured for pit in position.legal_pits()), default=0)


def check(reason, played, after):
    instead = played.before.sow(reason.pit)
    worse = [played, *replay(played.after, after.line)]
    if reason.fault in (Fault.MISSED_CAPTURE, Fault.MISSED_CHAIN_OF_PITS):
        assert reason.count == instead.captured > played.captured
        assert reason.pits == len(instead.captures)
    elif reason.fault in (Fault.ALLOWED_CAPTURE, Fault.ALLOWED_CHAIN_OF_PITS):
        assert reason.count == worse[1].captured > most_captured(instead.after) == reason.instead
        assert reason.pits == len(worse[1].captures)
    elif reason.fault is Fault.NO_DEFENCE:
        cornered = worse[1].after
        for pit in cornered.legal_pits():
            assert most_captured(cornered.sow(pit).after) >= reason.count > 0
    else:
        end = next(sowing for sowing in worse if sowing.ends_game)
        assert end.ending is Ending.CANNOT_FEED
        assert end.swept_by(played.side.other) == reason.count


@pytest.mark.slow
def test_no_reason_is_ever_invented():
    seen = set()
    for seed in range(40):
        line = random_game(seed)
        found = [ai.analyse(sowing.before, 20_000) for sowing in line]
        found.append(ai.analyse(line[-1].after))
        for played, before, after in zip(line, found, found[1:], strict=False):
            if reason := why_worse(played, before, after):
                assert reason.pit in before.best
                check(reason, played, after)
                seen.add(reason.fault)
    assert len(seen) == 6
