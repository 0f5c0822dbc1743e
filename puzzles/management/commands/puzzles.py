import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from puzzles import collection


class Command(BaseCommand):
    help = "Print every puzzle with its answer, one a line."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", dest="as_json", help="as JSON objects")

    def handle(self, *, as_json: bool, **options: Any) -> None:
        for puzzle in collection.by_id().values():
            facts = {
                "id": puzzle.id,
                "rules": puzzle.position.rules,
                "position": str(puzzle.position),
                "goal": puzzle.goal,
                "target": puzzle.target,
                "line": puzzle.line,
                "themes": puzzle.themes if as_json else ",".join(puzzle.themes),
                "rating": puzzle.rating,
            }
            cells = (str(fact or "") for fact in facts.values())
            self.stdout.write(json.dumps(facts) if as_json else "\t".join(cells))
