"""The questions that suit a set-up. Every number in an answer is found by playing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext, ngettext

from .mathematics import LANDED, Game, Setup, find_repeat, first_mirror
from .record import MOST_MOVES, Record
from .scene import Scene

_FEWEST_FOR_A_PATTERN = 4
_FAR_MOVE = 100
_SHORT_BOARDS = range(2, 11)
_FEW_FILLED = range(2, 6)
_FILLED_TO_PREDICT = range(6, 101)
_USUAL_TO_PREDICT = 10
_MOST_TO_COMPARE = 20
"""A repeat is asked for only within so many moves, holes and stones: it must be found by eye."""


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    answer: str = ""
    record: Record | None = None
    """A table to fill in, in place of lines to write on."""
    has_example: bool = False
    """Whether the table's first move is done for the pupil."""
    needs_screen: bool = False


def questions_for(setup: Setup) -> list[Question]:
    row = setup.free_row
    if row and Game(setup).ending:
        return list(_about_no_move(setup, row))
    record = Record.of(setup)
    if setup.holes:
        task = gettext("Play, and write the row after each move. Stop if the game ends.")
    else:
        task = gettext("Play, and write the row after each move.")
    questions = [Question(task, record=record, has_example=len(record.lines) > 1)]
    if setup.holes:
        questions.append(_ending(setup))
    if row:
        questions += _about_a_row(row, record)
    elif setup.filled and not setup.is_full:
        questions += _about_the_mirror(setup.filled, record)
    else:
        questions += _about_a_full_board(setup, record)
    return questions


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _lift_of(setup: Setup, move: int) -> int:
    return Game(setup).play(move - 1).row(1)[0]


def _about_no_move(setup: Setup, row: tuple[int, ...]) -> Iterator[Question]:
    scene = Scene.at(setup, 0)
    yield Question(gettext("Why can the first move not be made?"), scene.words)
    holes = ngettext("%(holes)s hole.", "%(holes)s holes.", scene.finish)
    yield Question(
        gettext("How many holes would the board need, at least, for that move?"),
        holes % {"holes": intcomma(scene.finish)},
    )
    record = Record.of(Setup(row=row))
    yield Question(
        gettext("Add empty holes without end. Play, and write the row after each move."),
        record=record,
    )
    yield _total(sum(row))
    yield _long_run(row, record)


def _ending(setup: Setup) -> Question:
    game = Game(setup).play()
    if game.ending == LANDED:
        answer = ngettext(
            "It lands after %(moves)s move.", "It lands after %(moves)s moves.", game.moves
        )
    else:
        answer = ngettext(
            "It is stuck after %(moves)s move.", "It is stuck after %(moves)s moves.", game.moves
        )
    return Question(
        gettext("How many moves does the whole game last? Does it land, or is it stuck?"),
        answer % {"moves": intcomma(game.moves)},
        needs_screen=game.moves > MOST_MOVES,
    )


def _about_a_full_board(setup: Setup, record: Record) -> Iterator[Question]:
    if len(record.lines) < _FEWEST_FOR_A_PATTERN:
        yield from _about_longer_boards()
        return
    if not setup.holes:
        yield Question(
            gettext("How can you tell where a move finishes from its number and what it lifts?"),
            gettext("Add them. Move n empties hole n, and each stone goes one hole further."),
        )
    steps = (after - before for before, after in pairwise(record.lifted))
    yield Question(
        gettext(
            "How many more stones does each move in your table lift than the one before? "
            "What do you notice?"
        ),
        gettext("%(steps)s. A step is always 1 or 2, and two 1s never come together.")
        % {"steps": _listed(steps)},
    )
    last = record.lifted[-1]
    yield Question(
        gettext(
            "Go through 1, 2, 3, … up to the most that a move in your table lifts. "
            "Which numbers are under “Lifted”, and which under “Finished in”? What do you notice?"
        ),
        gettext("Lifted: %(lifted)s. Finished in: %(finishes)s. Each is in exactly one list.")
        % {
            "lifted": _listed(record.lifted),
            "finishes": _listed(line.finish for line in record.lines if line.finish <= last),
        },
    )
    yield Question(
        gettext(
            "Divide what each move lifts by the move’s number. Use that to estimate what move "
            "%(move)s lifts on an endless board with every hole filled. Then check."
        )
        % {"move": _FAR_MOVE},
        gettext(
            "It lifts %(lifted)s. The quotients close in on the golden ratio, φ = 1.618…, "
            "and move n lifts n × φ, rounded down. That is Knott’s law."
        )
        % {"lifted": _lift_of(Setup(), _FAR_MOVE)},
        needs_screen=True,
    )


def _about_longer_boards() -> Iterator[Question]:
    """A game of a few moves shows no pattern by itself."""
    landing = [holes for holes in _SHORT_BOARDS if Game(Setup(holes)).play().ending == LANDED]
    yield Question(
        gettext("Fill every hole, and try each length from %(least)s to %(most)s. Which land?")
        % {"least": _SHORT_BOARDS[0], "most": _SHORT_BOARDS[-1]},
        _listed(landing),
        needs_screen=True,
    )
    lifts = islice(Game(Setup()).lifts(), len(landing))
    yield Question(
        gettext(
            "On an endless board with every hole filled, in which holes do moves 1 to %(last)s "
            "finish? What do you notice?"
        )
        % {"last": len(landing)},
        gettext("%(holes)s. Those are the lengths of the full boards that land.")
        % {"holes": _listed(move + lifted for move, lifted in enumerate(lifts, 1))},
        needs_screen=True,
    )


def _about_the_mirror(filled: int, record: Record) -> Iterator[Question]:
    yield Question(
        gettext(
            "On an endless board, fill only the first n holes. In time the row reads backwards: "
            "n, …, 2, 1. After how many moves, for each n from %(least)s to %(most)s?"
        )
        % {"least": _FEW_FILLED[0], "most": _FEW_FILLED[-1]},
        _listed(first_mirror(n) or 0 for n in _FEW_FILLED),
        needs_screen=True,
    )
    # A smaller n has just been asked for, and a larger one cannot be predicted from four answers.
    n = filled if filled in _FILLED_TO_PREDICT else _USUAL_TO_PREDICT
    mirror = first_mirror(n) or 0
    yield Question(
        gettext("Predict the number of moves for n = %(n)s, and then check. Can you find a rule?")
        % {"n": intcomma(n)},
        ngettext(
            "%(moves)s move. Multiply n by the golden ratio, φ = 1.618…, and round down. "
            "That is Schröder’s law, for n of 2 or more.",
            "%(moves)s moves. Multiply n by the golden ratio, φ = 1.618…, and round down. "
            "That is Schröder’s law, for n of 2 or more.",
            mirror,
        )
        % {"moves": intcomma(mirror)},
        needs_screen=n != filled or mirror > len(record.lines),
    )
    yield Question(
        gettext("Once such a row reads backwards, what does each further move do to it? Why?"),
        gettext(
            "It slides one hole to the right. The n stones go into the next n holes, "
            "so each of those ends up with what the hole before it had."
        ),
    )


def _about_a_row(row: tuple[int, ...], record: Record) -> Iterator[Question]:
    yield _total(sum(row))
    most = max(record.lifted)
    if most > min(record.lifted):
        yield Question(
            gettext("What is the most that a move in your table lifts? Which move does so first?"),
            ngettext(
                "Move %(move)s lifts %(stones)s stone.",
                "Move %(move)s lifts %(stones)s stones.",
                most,
            )
            % {"move": record.lifted.index(most) + 1, "stones": intcomma(most)},
        )
    yield _long_run(row, record)


def _total(stones: int) -> Question:
    answer = ngettext(
        "There is %(stones)s stone. A move only passes stones along, so that never changes.",
        "There are %(stones)s stones. A move only passes stones along, so that never changes.",
        stones,
    )
    return Question(
        gettext("How many stones are on the whole board? Can a move change that?"),
        answer % {"stones": intcomma(stones)},
    )


def _long_run(row: tuple[int, ...], record: Record) -> Question:
    if max(len(row), sum(row)) <= _MOST_TO_COMPARE:
        repeat = find_repeat(row)
        again = repeat.from_move + repeat.period
        if again <= _MOST_TO_COMPARE:
            shown = record.lines[again - 1 : again]
            is_in_table = any(sum(line.row) == sum(row) for line in shown)
            return _repeat(repeat.from_move, again, needs_screen=not is_in_table)
    lifted = _lift_of(Setup(row=row), _FAR_MOVE)
    return Question(
        gettext("Play this row on an endless board. How many stones does move %(move)s lift?")
        % {"move": _FAR_MOVE},
        ngettext("It lifts %(stones)s stone.", "It lifts %(stones)s stones.", lifted)
        % {"stones": intcomma(lifted)},
        needs_screen=True,
    )


def _repeat(before: int, again: int, *, needs_screen: bool) -> Question:
    if before:
        answer = gettext("After move %(again)s. The row had that shape after move %(before)s.")
    else:
        answer = gettext("After move %(again)s. The row had that shape at the start.")
    return Question(
        gettext(
            "A row’s shape is its numbers, without the empty holes at its ends. On an endless "
            "board, after which move does a shape first come back? When did you see it before?"
        ),
        answer % {"again": again, "before": before},
        needs_screen=needs_screen,
    )
