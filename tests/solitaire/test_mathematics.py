from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.mathematics import (
    Game,
    Setup,
    SetupError,
    find_repeat,
    first_mirror,
    full_board_ending,
    lower_wythoff,
    parse_row,
    row_by_law,
)
from solitaire.mathematics.laws import upper_wythoff

rows = st.lists(st.integers(0, 9), min_size=1, max_size=8).filter(any).map(tuple)


def stone_by_stone(row, holes, moves):
    row, made = [*row, *[0] * ((holes or 1000) - len(row))], 0
    while True:
        head = next(place for place, stones in enumerate(row) if stones)
        if head + row[head] >= len(row):
            return made, "stuck", row[head:][:50]
        if made == moves:
            return made, None, row[head:][:50]
        stones, row[head], made = row[head], 0, made + 1
        for step in range(1, stones + 1):
            row[head + step] += 1
        if head + stones == len(row) - 1:
            return made, "landed", row[head + 1 :][:50]


@given(rows, st.none() | st.integers(0, 30), st.integers(0, 60), st.integers(0, 60))
def test_the_fast_method_equals_dropping_every_stone(row, spare_holes, moves, more):
    holes = None if spare_holes is None else len(row) + spare_holes
    game = Game(Setup(holes, row=row)).play(moves).play(more)
    assert (game.moves, game.ending, game.row()) == stone_by_stone(row, holes, moves + more)


@pytest.mark.parametrize(
    ("holes", "filled", "moves", "ending", "row"),
    [
        (1, None, 0, "stuck", "1"),
        (3, None, 1, "stuck", "3 3"),
        (5, None, 2, "landed", "4 5 6"),
        (10, None, 4, "landed", "8 8 9 9 10 11"),
        (12, 5, 4, "stuck", "8 2 2 1 1 1 0 0"),
        (13, 5, 5, "landed", "3 3 2 2 2 1 1 1"),
        (14, 5, 9, "landed", "5 4 3 2 1"),
        (None, 5, 8, None, "5 4 3 2 1 0 0 0"),
        (None, None, 4, None, "8 8 9 9 10 11 11 12"),
    ],
)
def test_the_table_of_values(holes, filled, moves, ending, row):
    game = Game(Setup(holes, filled)).play(None if holes else moves)
    assert (game.moves, game.ending, tuple(game.row(8))) == (moves, ending, parse_row(row))


def test_knotts_law_to_a_million():
    lifts = list(islice(Game(Setup()).lifts(), 10**6))
    assert lifts == [lower_wythoff(n) for n in range(1, 10**6 + 1)]
    assert lifts[-1] == 1_618_033


def test_schroeders_law():
    assert [first_mirror(n) for n in (1, 2, 5, 10, 100, 300)] == [0, 3, 8, 16, 161, 485]
    assert all(first_mirror(n) == lower_wythoff(n) for n in range(2, 301))


def test_each_step_of_the_published_argument_for_schroeders_law():
    for n in range(2, 80):
        mirror = lower_wythoff(n)
        lifts = list(islice(Game(Setup(filled=n)).lifts(), mirror + 5))
        finishes = [move + lifted for move, lifted in enumerate(lifts[:mirror], 1)]
        assert finishes[:n] == [upper_wythoff(m) for m in range(1, n + 1)]
        assert finishes[n:] == [lower_wythoff(m) for m in range(n + 1, mirror + 1)]
        assert sorted(f for f in finishes if f > mirror) == list(range(mirror + 1, mirror + n + 1))
        assert lifts[mirror - 1 :] == [n - 1] + [n] * 5


def test_how_finite_boards_end():
    for holes in range(1, 200):
        game = Game(Setup(holes)).play()
        assert (game.moves, game.ending) == full_board_ending(holes)
        for n in range(2, min(holes, 40)):
            part = Game(Setup(holes, n)).play()
            long = holes > upper_wythoff(n)
            assert (part.moves, part.ending) == (
                (holes - n, "landed") if long else (game.moves, game.ending)
            )


@given(st.none() | st.integers(1, 50), st.integers(81, 3000))
def test_a_row_from_the_formula_equals_the_played_one(filled, moves):
    assert row_by_law(Setup(filled=filled), moves) == Game(Setup(filled=filled)).play(moves).row()


def test_arithmetic_is_exact_where_floating_point_is_not():
    assert lower_wythoff(102_334_155) == 165_580_140
    assert lower_wythoff(10**18) == 1_618_033_988_749_894_848


@given(rows)
def test_a_repeat_is_the_first_and_the_shortest(row):
    repeat = find_repeat(row)
    moves = range(repeat.from_move + repeat.period + 1)
    shapes = [tuple(Game(Setup(row=row)).play(move).row(100)) for move in moves]
    assert shapes[-1] == shapes[repeat.from_move]
    assert len(set(shapes)) == len(shapes) - 1


@pytest.mark.parametrize(
    "text",
    [
        *("3,0,4", " 3 0  4\n", "3; 0; 4;", "3\t0\t4", "３，０，４", "3、0、4", "\u200e3,0,4"),
        *("[3, 0, 4]", "{3,0,4}", "{{3, 0, 4}}", "<3,0,4>", "⟨3, 0, 4⟩", "【3,0,4】"),
        *('"3,0,4"', "“3, 0, 4”", "„3, 0, 4“", "« 3 ; 0 ; 4 »", "`3,0,4`", "['3', '0', '4']"),
        *("3, 0, 4.", "(3, 0, 4).", "row={3,0,4}", "Row: 3 0 4"),
    ],
)
def test_a_row_may_be_typed_in_many_ways(text):
    assert parse_row(text) == (3, 0, 4)


@pytest.mark.parametrize(
    ("text", "hole"),
    [("1'000", 1), ("{3, 0.4}", 2), ("1, 2, 3, …", 4), ("1, 2, 3...", 3), ("3-0-4", 1), ("1/2", 1)],
)
def test_a_row_that_could_mean_several_things_is_refused(text, hole):
    with pytest.raises(SetupError, match=f"Hole {hole} is not a whole number"):
        parse_row(text)


def test_an_impossible_set_up_is_refused():
    with pytest.raises(SetupError, match="only 3"):
        Setup(holes=3, filled=4)
    with pytest.raises(ValueError, match="never ends"):
        Game(Setup()).play()
