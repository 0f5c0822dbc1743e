import json as jsonlib
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.core.management.base import no_translations
from django.db import connection

from daily import boards, clock
from daily.models import DailyBoard
from games.ai.fixed_opponent import best_against
from games.engine import format_pits


class Command(BaseCommand):
    help = "Show a day's board with its proven best score. It stores nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("date", nargs="?", help="YYYY-MM-DD; default: today")
        parser.add_argument("--json", action="store_true")

    @no_translations
    def handle(self, *, date: object, json: bool, **options: Any) -> None:
        try:
            day = clock.today() if date is None else boards.parse_day(str(date))
        except ValueError as error:
            raise CommandError(error) from None
        stored = None
        if DailyBoard._meta.db_table in connection.introspection.table_names():
            stored = DailyBoard.objects.filter(day=day).first()
        board = stored or DailyBoard.drawn_for(day)
        if board.best is None:
            best = best_against(board.start, board.opponent_version)
            board.best, board.best_line = best.score, format_pits(best.line)
        facts = {
            "date": day.isoformat(),
            "position": board.position,
            "best": board.best,
            "best_line": board.best_line,
        }
        table = "\n".join(f"{name.replace('_', ' '):10}{fact}" for name, fact in facts.items())
        self.stdout.write(jsonlib.dumps(facts) if json else f"{board}\n{table}")
