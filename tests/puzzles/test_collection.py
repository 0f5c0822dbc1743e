"""The committed puzzles are what they say they are. Every one is checked, by the public solver."""

import hashlib
import io
import json
from collections import Counter
from functools import cache

import pytest
from django.core.management import CommandError, call_command

from analysis.reasons import Fault
from games import ai
from games.engine import Position, Side, replay
from puzzles import collection
from puzzles.making.difficulty import rating_of
from puzzles.points import Idea
from puzzles.themes import Theme

RELEASED = 2400
PUZZLES = list(collection.by_id().values())


def run(*arguments):
    call_command(*map(str, arguments), stdout=(out := io.StringIO()))
    return out.getvalue()


@cache
def printed():
    return [json.loads(line) for line in run("puzzles", "--json").splitlines()]


def value_of(sowing):
    value = ai.solve(sowing.after)
    return value if sowing.after.to_move is sowing.side else -value


def hauls(position):
    """What each whole turn adds to South's store."""
    for sowing in map(position.sow, position.legal_pits()):
        gain = sowing.after.counts[6] - position.counts[6]
        yield from (gain + more for more in (hauls(sowing.after) if sowing.goes_again else [0]))


def test_an_id_names_the_same_puzzle_for_good():
    assert [puzzle["id"] for puzzle in printed()] == list(range(1, len(PUZZLES) + 1))
    released = [(p["id"], p["rules"], p["position"], p["goal"]) for p in printed()[:RELEASED]]
    assert hashlib.sha256(repr(released).encode()).hexdigest()[:16] == "4c537628f29c71eb"


def test_the_command_prints_the_documented_keys():
    assert {tuple(puzzle) for puzzle in printed()} == {
        ("id", "rules", "position", "goal", "target", "line", "themes", "rating")
    }
    assert {(p["goal"], p["rules"], p["position"][-1]) for p in printed()} == {
        *((goal, "kalah", "s") for goal in ("win", "tie", "store")),
        ("store", "avalanche", "s"),
    }
    assert run("puzzles").splitlines()[0].split("\t")[:3] == [
        "1",
        "kalah",
        printed()[0]["position"],
    ]


def test_there_is_plenty_of_every_theme_and_band_and_nothing_twice():
    sizes = Counter(group for puzzle in PUZZLES for group in (*puzzle.themes, puzzle.band))
    assert min(sizes[group] for group in (*Theme, 1, 2, 3, 4, 5)) >= 100
    assert len(
        {(*p.position.row(Side.SOUTH), *p.position.row(Side.NORTH)) for p in PUZZLES}
    ) == len(PUZZLES)
    assert min(len(puzzle.position.legal_pits()) for puzzle in PUZZLES) == 3


@pytest.mark.parametrize("band", [2, 3, 4, 5])
def test_beyond_the_easiest_the_pit_that_stores_most_is_usually_wrong(band):
    def is_greedy(puzzle):
        sowings = map(puzzle.position.sow, puzzle.position.legal_pits())
        return puzzle.decisions[0].stored == max(sowing.stored for sowing in sowings)

    verdicts = [is_greedy(puzzle) for puzzle in PUZZLES if puzzle.band == band]
    assert sum(verdicts) < len(verdicts) / 2


def test_every_target_is_the_most_that_any_turn_stores():
    for puzzle in (p for p in printed() if p["goal"] == "store"):
        start = Position.parse(puzzle["position"], puzzle["rules"])
        *free, last = replay(start, puzzle["line"])
        assert all(sowing.goes_again for sowing in free)
        assert not last.goes_again
        assert last.after.counts[6] - start.counts[6] == puzzle["target"] == max(hauls(start))


@pytest.mark.slow
@pytest.mark.parametrize("goal", ["win", "tie"])
def test_every_line_has_the_only_answers_against_best_defence_and_true_refutations(goal):
    def keeps(value):
        return value > 0 if goal == "win" else value >= 0

    for puzzle in (p for p in PUZZLES if p.goal == goal):
        assert (ai.solve(puzzle.position) > 0) == (goal == "win")
        assert 1 <= len(puzzle.decisions) <= 3
        for at, sowing in enumerate(replay(puzzle.position, puzzle.line + puzzle.sequel)):
            assert value_of(sowing) == ai.solve(sowing.before), puzzle.id
            if sowing not in puzzle.decisions:
                continue
            assert keeps(value_of(sowing))
            for pit in set(sowing.before.legal_pits()) - {sowing.pit}:
                margin = puzzle.refutations[f"{puzzle.line[:at]}{pit}"].margin
                assert margin == value_of(sowing.before.sow(pit)), puzzle.id
                assert not keeps(margin)


def test_each_point_is_seen_in_its_line():
    for puzzle in PUZZLES:
        point, line = puzzle.point, replay(puzzle.position, puzzle.line + puzzle.sequel)
        last, free = line[-1], sum(sowing.goes_again for sowing in line)
        given = sum(sowing.captured for sowing in line if sowing.side is Side.NORTH)
        seen = {
            Idea.CAPTURE: (last.captured, last.pit),
            Idea.LAP: (last.captured, last.pit),
            Idea.FREE_TURNS_THEN_CAPTURE: (free, last.captured),
            Idea.FREE_TURNS_THEN_LAP: (free, last.captured),
            Idea.FREE_TURNS_THEN_RELAY: (free, last.stored),
            Idea.CHAIN: (free, 0),
            Idea.LAST_SEEDS_TAKEN: (last.swept_by(Side.SOUTH), 0),
            Idea.STARVE: (last.swept_by(Side.SOUTH), 0),
            Idea.SACRIFICE_TO_CAPTURE: (last.captured, given),
            Idea.GO_OUT: (last.after.counts[6], last.after.counts[13]),
            Idea.OUTLAST: (last.after.counts[6], last.after.counts[13]),
        }
        assert (point.count, point.other) == seen.get(point.idea, (point.count, point.other))
        if point.idea in (Idea.LAP, Idea.FREE_TURNS_THEN_LAP, Idea.LAP_SET_UP):
            assert set(Side.NORTH.row) < set(last.path)
        if point.idea is Idea.DEFENCE:
            for pit in set(puzzle.position.legal_pits()) - {point.other}:
                reply = replay(puzzle.position.sow(pit).after, puzzle.refutations[str(pit)].pits)
                assert max(s.captured for s in reply if s.side is Side.NORTH) >= point.count
        assert "%" not in point.words


def test_every_kind_of_mistake_has_a_theme_to_practise():
    assert {Theme.against(fault) for fault in Fault} == set(Theme) - {Theme.LAP, Theme.SACRIFICE}


def test_ratings_repeat():
    assert [rating_of(puzzle) for puzzle in PUZZLES[::200]] == [p.rating for p in PUZZLES[::200]]


def test_making_repeats_the_committed_puzzles_however_it_is_stopped(tmp_path):
    for count in (2, 5, 5, 3):
        told = run("make_puzzles", tmp_path / "some.tsv", "--count", count)
    assert "has 5 puzzles" in told
    assert collection.read(tmp_path / "some.tsv") == PUZZLES[:5]


@pytest.mark.slow
def test_proving_agrees_with_a_sample_and_names_a_puzzle_that_was_changed(tmp_path):
    assert run("prove_puzzles", "--sample", 30, "--seed", 1) == "All 30 agree.\n"
    head, *lines = collection.FILE.read_text().splitlines()
    line = next(line for line in lines if "\twin\t" in line)
    (file := tmp_path / "changed.tsv").write_text(f"{head}\n{line.replace('win', 'tie')}\n")
    with pytest.raises(CommandError, match=f"1 of 1 differ: {line.split()[0]}"):
        run("prove_puzzles", file)


@pytest.mark.parametrize("command", ["make_puzzles", "prove_puzzles"])
@pytest.mark.parametrize("content", [b"a\nb\n", b"just one line", b"\xff\xfe\0", b"x" * 200_000])
def test_another_kind_of_file_is_refused_and_left_alone(tmp_path, command, content):
    (file := tmp_path / "other").write_bytes(content)
    with pytest.raises(CommandError, match="is not a list of puzzles"):
        run(command, file)
    assert file.read_bytes() == content
