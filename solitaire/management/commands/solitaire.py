import json as jsonlib
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.core.management.base import no_translations

from solitaire import limits
from solitaire.forms import parse_whole
from solitaire.mathematics import Game, Setup, SetupError, find_repeat, parse_row, row_by_law

_USUAL_MOVES = 10
_HOLES_A_LINE = 10


class Command(BaseCommand):
    help = "Play Mancala Solitaire, and show the row from the leftmost occupied hole."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--holes", metavar="L", help="default: an endless board")
        parser.add_argument("--filled", metavar="N", help="default: every hole")
        parser.add_argument("--row", help="a row of your own, such as 3,0,4,1")
        parser.add_argument(
            "--moves", metavar="M", help=f"default: to the end, or {_USUAL_MOVES} if there is none"
        )
        parser.add_argument("--json", action="store_true")

    @no_translations
    def handle(self, *, row: str | None, json: bool, **options: Any) -> None:
        holes, filled = (_read(options, n, 1, limits.COMMAND_MOVES) for n in ("holes", "filled"))
        moves = _read(options, "moves", 0, limits.FORMULA_MOVES)
        if row is not None and filled:
            raise CommandError("Give --row or --filled, not both.")
        try:
            setup = Setup(holes, filled, None if row is None else parse_row(row))
        except SetupError as error:
            raise CommandError(f"--{error.field}: {error}") from None

        facts: dict[str, Any]
        if moves and moves > limits.COMMAND_MOVES and not holes:
            if not (by_law := row_by_law(setup, moves)):
                raise CommandError(
                    f"--moves: No law helps here. The limit is {limits.COMMAND_MOVES:,}."
                )
            head = moves + 1
            facts = {"moves": moves, "ending": None, "row": by_law}
            note = "This row comes from the formula, not from playing."
        else:
            game = Game(setup).play(_USUAL_MOVES if moves is None and not holes else moves)
            head = game.head
            facts = {"moves": game.moves, "ending": game.ending, "row": game.row()}
            note = _repeat(setup)
        self.stdout.write(jsonlib.dumps(facts) if json else _table(head, note, **facts))


def _read(options: dict[str, Any], name: str, least: int, most: int) -> int | None:
    try:
        return None if options[name] is None else parse_whole(str(options[name]), least, most)
    except ValueError as error:
        raise CommandError(f"--{name}: {error}") from None


def _repeat(setup: Setup) -> str:
    if not setup.row or setup.holes:
        return ""
    repeat = find_repeat(setup.row)
    return f"The shape repeats from move {repeat.from_move}, with period {repeat.period}."


def _table(head: int, note: str, moves: int, ending: str | None, row: list[int]) -> str:
    lines = [f"Moves: {moves:,}. Ending: {ending or 'none yet'}. {note}".strip()]
    width = len(str(max(head + len(row), *row))) + 2
    for start in range(0, len(row), _HOLES_A_LINE):
        part = row[start : start + _HOLES_A_LINE]
        numbers = range(head + start, head + start + len(part))
        lines.append("\nhole  " + "".join(f"{hole:{width}}" for hole in numbers))
        lines.append("stones" + "".join(f"{stones:{width}}" for stones in part))
    return "\n".join(lines)
