"""Shuffled and fair starts."""

import random
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.choosing import starts
from games.engine import Position, Side
from games.management.commands import find_fair_starts
from games.models import Game


@pytest.mark.parametrize("seeds", [3, 4, 5, 6])
def test_a_shuffled_row_is_uneven_with_no_empty_pit_and_as_many_seeds(seeds):
    rng = random.Random(0)
    rows = [starts.shuffled_row(seeds, rng) for _ in range(300)]
    assert all(min(row) >= 1 and sum(row) == 6 * seeds and len(set(row)) > 1 for row in rows)
    assert len(set(rows)) > 200


def test_there_are_a_hundred_fair_rows_in_the_order_that_the_command_tries_them():
    """`benchmarks.engine.house_rules` proves each again, which takes minutes."""
    rows = starts.fair_rows()
    assert len(set(rows)) == len(rows) >= 100
    assert rows == [row for row in find_fair_starts.candidates() if row in set(rows)]


def test_the_command_keeps_only_ties_and_goes_on_where_it_stopped(tmp_path, monkeypatch):
    from games import ai

    monkeypatch.setattr(starts, "FAIR_SEEDS", 2)
    ties = [row for row in find_fair_starts.candidates()[:60] if not ai.solve(starts.mirrored(row))]
    assert len(ties) >= 3
    for wanted in (1, 3, 3):
        call_command("find_fair_starts", file := tmp_path / "rows", rows=wanted, stdout=StringIO())
        assert starts.read_rows(file) == ties[:wanted]


@pytest.mark.parametrize("content", ["a,b", "4,4,4,4,4,4", "\xff"])
def test_the_command_leaves_another_kind_of_file_alone(tmp_path, content):
    (file := tmp_path / "rows").write_bytes(content.encode("latin-1"))
    with pytest.raises(CommandError, match="not a list of rows"):
        call_command("find_fair_starts", file)
    assert file.read_bytes() == content.encode("latin-1")


@pytest.mark.slow
@pytest.mark.django_db
@pytest.mark.parametrize("start", ["shuffled", "fair"])
def test_both_sides_get_one_row_which_stays_until_the_next_game(me, start):
    me.start(start=start, level="sleepy")
    rows = []
    for _ in range(3):
        board = Position.parse(me.get().position)
        assert str(board) == me.get().position
        assert board.row(Side.SOUTH) == board.row(Side.NORTH) != (4,) * 6
        rows.append(board.row(Side.SOUTH))
        me.finish()
        assert (me.game.start, me.game.shuffle) == (board, start)
        me.act(action="new")
    assert len(set(rows)) > 1
    assert start != "fair" or set(rows) <= set(starts.fair_rows())


@pytest.mark.django_db
def test_a_sheet_that_comes_twice_draws_one_row(me):
    me.sow("3")
    form = me.form_at("/new/") | {"opponent": "computer", "level": "easy", "first": "you"}
    boards = set()
    for _ in range(2):
        me.post("/new/", form | {"seeds": 6, "start": "shuffled"}, htmx=False)
        boards.add(me.get().position)
    assert (len(boards), Game.objects.count()) == (1, 2)


@pytest.mark.django_db
@pytest.mark.parametrize("other", [{"seeds": 5}, {"rules": "avalanche"}])
@pytest.mark.parametrize("opponent", ["computer", "friend"])
def test_fair_is_refused_where_nothing_is_proven(me, other, opponent):
    page = me.start(start="fair", opponent=opponent, **other)
    assert (page.status, Game.objects.count()) == (422, 0)
    assert "Fair needs Classic rules and 4 seeds." in page.words
