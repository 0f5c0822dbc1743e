import re
from itertools import product

import pytest

from solitaire.mathematics import Setup
from solitaire.record import Record
from solitaire.worksheet import questions_for

SMALL_SETUPS = [
    *(Setup(holes) for holes in [None, *range(1, 30)]),
    *(Setup(holes, n) for holes in [None, *range(1, 25)] for n in range(1, (holes or 12) + 1)),
    *(
        Setup(holes, row=row)
        for holes in (None, 3, 5, 12)
        for row in product((0, 1, 4, 95), repeat=3)
        if any(row)
    ),
]


def by_hand(setup):
    """Ten moves with every stone dropped singly: the board after each, the lift and the finish."""
    start = list(setup.row or range(1, (setup.filled or setup.holes or 200) + 1))
    board = [0, *start, *[0] * ((setup.holes or 200) - len(start))]
    for _ in range(10):
        head = next(hole for hole, stones in enumerate(board) if stones)
        lifted, finish = board[head], head + board[head]
        if finish >= len(board):
            return
        board[head] = 0
        for hole in range(head + 1, finish + 1):
            board[hole] += 1
        yield list(board), lifted, finish
        if finish == setup.holes:
            return


def test_the_table_is_the_game_played_by_hand():
    for setup in SMALL_SETUPS:
        record = Record.of(setup)
        assert [(line.row, line.lifted, line.finish) for line in record.lines] == [
            ([board[hole] for hole in record.holes], lifted, finish)
            for board, lifted, finish in by_hand(setup)
        ], setup


def test_every_set_up_has_one_table_and_an_answer_to_every_other_question():
    for setup in SMALL_SETUPS:
        questions = questions_for(setup)
        assert 3 <= len(questions) <= 5, setup
        assert [bool(q.record.lines) for q in questions if not q.answer] == [True], setup


@pytest.mark.parametrize(
    ("setup", "beginnings"),
    [
        (
            Setup(20),
            [
                "It lands after 8 moves.",
                "2, 1, 2, 2, 1, 2, 1.",
                "Lifted: 1, 3, 4, 6, 8, 9, 11, 12. Finished in: 2, 5, 7, 10.",
                "It lifts 161.",
            ],
        ),
        (Setup(), ["Add them.", "2, 1, 2, 2, 1, 2, 1, 2, 2.", "Lifted: 1, 3", "It lifts 161."]),
        (Setup(100_000), ["It is stuck after 38,196 moves.", "2, 1", "Lifted", "It lifts 161."]),
        (Setup(4), ["It is stuck after 1 move.", "2, 5, 7, 10", "2, 5, 7, 10."]),
        (Setup(30, 7), ["It lands after 23 moves.", "3, 4, 6, 8", "11 moves.", "It slides"]),
        (Setup(filled=50_000), ["3, 4, 6, 8", "16 moves.", "It slides"]),
        (
            Setup(filled=1),
            ["There is 1 stone.", "After move 1. The row had that shape at the start."],
        ),
        (
            Setup(row=(4,)),
            [
                "There are 4 stones.",
                "Move 1 lifts 4 stones.",
                "After move 5. The row had that shape after move 2.",
            ],
        ),
        (Setup(row=(6, 5, 4, 3, 2, 1)), ["There are 21 stones.", "It lifts 6 stones."]),
        (
            Setup(3, row=(0, 2)),
            [
                "Stuck. Hole 2 holds 2 stones, which would reach hole 4",
                "4 holes.",
                "There are 2 stones.",
                "After move 2. The row had that shape at the start.",
            ],
        ),
    ],
)
def test_the_answers(setup, beginnings):
    answers = [question.answer for question in questions_for(setup) if not question.record]
    assert [a[: len(b)] for a, b in zip(answers, beginnings, strict=True)] == beginnings


@pytest.mark.parametrize(("holes", "needs_screen"), [(27, False), (28, True)])
def test_a_game_that_outlasts_the_table_is_sent_to_the_screen(holes, needs_screen):
    assert questions_for(Setup(holes))[1].needs_screen == needs_screen


def test_the_pupils_table_has_one_example_and_does_not_tell_when_the_game_ends(me):
    page = me.get("/solitaire/worksheet/", holes=7, only="questions")
    assert "Move 1 0 3 3 4 5 6 7 1 2 Move 2 Move 3 Move 4 Move 5 Move 6 How many" in page.words
    assert not page.says("It lands after")


@pytest.mark.parametrize(
    ("query", "sheets"),
    [
        ("", ["questions", "answers"]),
        ("only=junk&move=junk", ["questions", "answers"]),
        ("only=questions", ["questions"]),
        ("only=answers", ["answers"]),
        ("only=answers&hide=laws", ["questions"]),
        ("row=-1", []),
    ],
)
def test_the_answers_are_on_a_sheet_of_their_own(me, query, sheets):
    text = me.get(f"/solitaire/worksheet/?{query}").text
    assert re.findall('<article id="(.*?)"', text) == sheets
    assert ('class="answer"' in text) == ("answers" in sheets)
