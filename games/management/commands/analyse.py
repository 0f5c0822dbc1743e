import json as jsonlib
import re
import sys
import threading
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import webencodings
from django.core.management import BaseCommand, CommandError

from games.ai import Analysis, analyse_with
from games.engine import KalahError, Position, format_pits, read_position_or_game

if TYPE_CHECKING:
    from games.ai.searcher import Searcher

_PROGRESS_SECONDS = 2


class Command(BaseCommand):
    help = "Show the value of each pit in a position, or after a game such as 3621."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("text", nargs="*", help="a position or a game; none, or -, reads input")
        parser.add_argument("--file", type=Path, help="a file with one on each line")
        parser.add_argument("--seeds", type=int, choices=range(1, 7), default=4, help="for games")
        parser.add_argument("--nodes", type=int, default=50_000_000, help="the budget for each")
        parser.add_argument("--json", action="store_true", help="print a JSON object a line")

    def handle(
        self, *, text: list[str], file: Path | None, seeds: int, nodes: int, json: bool, **_: Any
    ) -> None:
        from games.ai.searcher import UNLIMITED, Searcher

        if not 1 <= nodes <= UNLIMITED // 1024:
            raise CommandError(f"--nodes must be from 1 to {UNLIMITED // 1024:,}.")
        if not (lines := list(_lines(" ".join(text), file))):
            raise CommandError("There is no position or game to analyse.")
        searcher, bad = Searcher(256), 0
        for number, line in lines:
            try:
                start, sowings = read_position_or_game(line, seeds)
            except KalahError as error:
                bad += 1
                self.stderr.write(f"Line {number}: {error}")
                continue
            position = sowings[-1].after if sowings else start
            analysis = self._analyse(searcher, position, nodes)
            if json:
                self.stdout.write(jsonlib.dumps({"position": str(position), **analysis.to_json()}))
            else:
                self.stdout.write(_table(position, analysis))
        if bad:
            raise CommandError(f"{bad} {'line' if bad == 1 else 'lines'} could not be read.")

    def _analyse(self, searcher: "Searcher", position: Position, nodes: int) -> Analysis:
        """Search in a thread, so that this one can show progress and hear Ctrl-C."""
        found: list[Analysis] = []
        before = searcher.nodes
        search = threading.Thread(
            target=lambda: found.append(analyse_with(searcher, position, nodes)), daemon=True
        )
        search.start()
        search.join(_PROGRESS_SECONDS)
        while search.is_alive():
            self.stderr.write(f"  {searcher.nodes - before:,} of at most {nodes:,} nodes", str)
            search.join(_PROGRESS_SECONDS)
        return found[0]


def _lines(text: str, file: Path | None) -> Iterator[tuple[int, str]]:
    if text and text != "-" and not file:
        if not _is_file(text):
            yield 1, text
            return
        file = Path(text)
    try:
        content = file.read_bytes() if file else sys.stdin.buffer.read()
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
    decoded, _ = webencodings.decode(content, "utf-8")
    for number, line in enumerate(decoded.splitlines(), 1):
        if line := re.split(r"#(?:\s|$)", line)[0].strip():
            yield number, line


def _is_file(text: str) -> bool:
    try:
        return not text.isdigit() and Path(text).is_file()
    except (OSError, ValueError):
        return False


def _table(position: Position, analysis: Analysis) -> str:
    def shown(value: int, exact: bool) -> str:
        return f"{value:+4d}  {'proven' if exact else 'estimate'}"

    lines = [str(position), f"  value {shown(analysis.value, analysis.exact)}"]
    for pit, found in analysis.pits.items():
        best = ", best" if pit in analysis.best else ""
        lines.append(f"  pit {pit} {shown(found.value, found.exact)}{best}")
    lines.append(f"  line   {format_pits(analysis.line) or '(the game is over)'}")
    return "\n".join(lines)
