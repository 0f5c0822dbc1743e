import json as jsonlib
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.core.management.base import no_translations
from django.db import connection

from daily import boards, clock
from daily.models import DailyBoard
from daily.possible import bests_at, stops_of
from games.ai.levels.daily_opponent import Best, best_against, reply
from games.engine import KalahError, Position, Side, Sowing, format_pits, parse_pits
from games.reading import read_game


class Command(BaseCommand):
    help = "Show a day's board with its proven best score. It stores nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("date", nargs="?", help="YYYY-MM-DD; default: today")
        parser.add_argument(
            "--game",
            metavar="PITS",
            help="both sides' pits; adds the most that was still possible before each of the "
            "player's moves, and at the end",
        )
        parser.add_argument("--json", action="store_true")

    @no_translations
    def handle(self, *, date: object, json: bool, game: object = None, **options: Any) -> None:
        try:
            day = clock.today() if date is None else boards.parse_day(str(date))
        except ValueError as error:
            raise CommandError(error) from None
        stored = None
        if DailyBoard._meta.db_table in connection.introspection.table_names():
            stored = DailyBoard.objects.filter(day=day).first()
        board = stored or DailyBoard.drawn_for(day)
        sowings = None if game is None else _game_on(board, str(game))
        if board.best is None:
            best = best_against(board.start, board.opponent_version)
            board.best = best.score
            board.best_line = format_pits(best.line)
        facts: dict[str, object] = {
            "date": day.isoformat(),
            "position": board.start_text,
            "best": board.best,
            "best_line": board.best_line,
        }
        if sowings is not None:
            facts["still_possible"] = _still_possible(board, sowings)
        table = "\n".join(f"{name.replace('_', ' '):9} {fact}" for name, fact in facts.items())
        self.stdout.write(jsonlib.dumps(facts) if json else f"{board}\n{table}")


def _game_on(board: DailyBoard, pits: str) -> Sequence[Sowing]:
    try:
        sowings = read_game(board.start, pits)
    except KalahError as error:
        raise CommandError(error) from None
    for place, sowing in enumerate(sowings, 1):
        if sowing.side is Side.SOUTH:
            continue
        if sowing.pit != (pit := reply(sowing.before, board.opponent_version)):
            raise CommandError(
                f"Sowing {place} is the computer's, and it sows pit {pit} there, not {sowing.pit}. "
                "Give both sides' pits, and check the date."
            )
    return sowings


def _still_possible(board: DailyBoard, sowings: Sequence[Sowing]) -> list[int]:
    def find(position: Position) -> Best:
        if position == board.start and board.best is not None:
            return Best(board.best, parse_pits(board.best_line))
        return best_against(position, board.opponent_version)

    stops = stops_of(board.start, sowings, board.opponent_version)
    return [best.score for best in bests_at(stops, find) if best]
