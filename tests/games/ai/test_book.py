from itertools import islice

import pytest

from games import ai
from games.ai.solver import book, book_making
from games.ai.solver.searcher import Searcher
from games.engine import Position


@pytest.mark.parametrize(
    ("position", "values"),
    [
        (Position.start(3), [-14, -16, -10, -2, 2, 0]),
        (Position.start(4), [-14, -10, 8, -2, -8, 4]),
        (Position.start(4).sow(3).after, [-6, 0, 2, 4, 8]),
    ],
)
def test_the_book_has_the_values_that_outside_solvers_agree_on(position, values):
    found = ai.analyse(position, nodes=1)
    assert list(found.pits.values()) == [ai.PitValue(value, True) for value in values]


@pytest.mark.parametrize("seeds", [*book.SEEDS, book.FIRST_TURN_SEEDS])
def test_the_book_has_all_that_it_must(seeds):
    assert all(map(book.look_up, book_making.needed(book.entries(), seeds)))
    assert book.BOOK_FILE.stat().st_size <= 1_000_000


def test_the_five_seed_start_is_won_by_ten_with_pit_2():
    found = ai.analyse(Position.start(5), nodes=1)
    assert (found.value, found.exact, found.best) == (10, True, (2,))


def test_a_sample_of_the_book_is_right(small_tables):
    searcher = Searcher(tables=small_tables, use_book=False)
    small = [key for key in book.entries() if sum(map(sum, key)) <= 33]
    for key in small[:: len(small) // 6]:
        assert book_making.solve_entry(searcher, book.position_of(key)) == book.entries()[key]


def test_a_build_that_was_cut_off_mid_line_resumes(tmp_path):
    whole, resumed = tmp_path / "whole.tsv", tmp_path / "resumed.tsv"
    total = len(list(book_making.build(whole, Searcher(4), seeds=(1,))))
    list(islice(book_making.build(resumed, Searcher(4), seeds=(1,)), 10))
    resumed.write_text(resumed.read_text()[:-3])
    assert len(list(book_making.build(resumed, Searcher(4), seeds=(1,)))) == total - 9
    assert resumed.read_text() == whole.read_text()
