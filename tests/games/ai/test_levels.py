import random
from itertools import pairwise

import pytest
from hypothesis import given, settings

from games import ai
from games.ai.levels import daily_opponent
from games.ai.solver import reach, tables
from games.engine import IllegalPitError, Position, Side, format_pits, replay
from tests.support.cases import read_cases
from tests.support.matches import at_random, free_turns_only, level, margins, score
from tests.support.strategies import positions


@pytest.mark.slow
@settings(max_examples=25)
@given(positions())
def test_every_level_picks_a_legal_pit(position):
    assert {ai.choose_pit(position, name) for name in ai.LADDER} <= set(position.legal_pits())


def test_an_unknown_level_or_a_finished_game_is_refused():
    with pytest.raises(ValueError, match=", ".join(ai.LADDER)):
        ai.choose_pit(Position.start(), "hard")
    with pytest.raises(IllegalPitError):
        ai.choose_pit(Position((0,) * 14), "easy")


@pytest.mark.parametrize("name", ai.LEVELS)
def test_equally_good_pits_take_turns(name):
    tie = Position.parse("1,0,1,0,0,0,22,0,0,0,0,0,1,23,s")
    assert {ai.choose_pit(tie, name, random.Random(seed)) for seed in range(20)} == {1, 3}


def test_each_level_beats_the_one_below():
    ladder = [at_random(), level("easy"), level("normal"), level("sharp")]
    for weaker, stronger in pairwise(ladder):
        assert sum(margins(stronger, weaker, 12, seeds=4, random_sowings=2)) > 0


@pytest.mark.slow
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(ai.LADDER[:-1])))
def test_each_rung_beats_the_one_below(weaker, stronger):
    games = 20 if stronger in ("crafty", "sharp") else 100  # These two think for longer.
    assert score(margins(level(stronger), level(weaker), games, seeds=4, random_sowings=2)) > 0.5


@pytest.mark.parametrize(
    ("learner", "rung"),
    [(at_random(), ai.LADDER[0]), (free_turns_only(nearest=True), ai.FIRST_RUNG)],
    ids=["at random", "free turns only"],
)
def test_a_learner_has_an_even_match(learner, rung):
    assert 0.4 < score(margins(learner, level(rung), 200, seeds=4, random_sowings=2)) < 0.6


def test_perfect_picks_a_best_pit_and_among_those_the_trickiest(monkeypatch, small_tables):
    monkeypatch.setattr(tables.table_cache, "current", lambda rules: small_tables)
    monkeypatch.setattr(reach, "TABLE_SEEDS_NEEDED", small_tables.seeds)
    choices = 0
    for case in read_cases("solved-positions.tsv"):
        position = Position.parse(case["position"])
        if position.seeds_in_play > 28:
            continue
        pit = ai.choose_pit(position, "perfect")
        assert case[f"pit_{pit}"] == case["value"]
        best = [position.sow(p) for p in position.legal_pits() if case[f"pit_{p}"] == case["value"]]
        if not any(sowing.goes_again for sowing in best):
            replies = {sowing.pit: ai.analyse(sowing.after) for sowing in best}
            traps = {p: len(found.pits) - len(found.best) for p, found in replies.items()}
            assert traps[pit] == max(traps.values())
            choices += len(set(traps.values())) > 1
    assert choices


def test_perfect_is_not_called_exact_with_six_seeds_or_small_tables(monkeypatch):
    assert not ai.perfect_is_exact(Position.start(4))
    monkeypatch.setattr(reach, "TABLE_SEEDS_NEEDED", tables.STAND_IN_SEEDS)
    assert ai.perfect_is_exact(Position.start(4))
    assert not ai.perfect_is_exact(Position.start(6))


def test_the_daily_opponents_replies_never_change():
    """Stored scores depend on these games. A different opponent needs a new version."""
    for case in read_cases("daily-opponent-v1.tsv"):
        sowings = replay(Position.parse(case["start"]), case["game"])
        theirs = [sowing for sowing in sowings if sowing.side is Side.NORTH]
        replies = [daily_opponent.reply(sowing.before, version=1) for sowing in theirs]
        assert format_pits(replies) == format_pits(sowing.pit for sowing in theirs)


def most_by_brute_force(position):
    if position.is_over:
        return position.store(Side.SOUTH)
    pits = (
        position.legal_pits()
        if position.to_move is Side.SOUTH
        else [daily_opponent.reply(position)]
    )
    return max(most_by_brute_force(position.sow(pit).after) for pit in pits)


@pytest.mark.parametrize("seed", range(12))
def test_the_best_against_the_daily_opponent_equals_brute_force(seed):
    rng = random.Random(seed)
    holes = rng.choices(range(6), k=7)
    start = Position((*map(holes.count, range(6)), 0) * 2)
    best = daily_opponent.best_against(start)
    assert best.score == most_by_brute_force(start)
    assert replay(start, best.line)[-1].after.store(Side.SOUTH) == best.score
