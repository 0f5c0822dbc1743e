import json as jsonlib
import os
import re
import sys
import threading
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from io import BufferedReader, IncrementalNewlineDecoder
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import webencodings
from django.core.management import BaseCommand, CommandError

from games.ai import Analysis, analyse_with
from games.engine import KalahError, Position, Rules, Side, format_pits
from games.engine.text import MAX_TEXT_LENGTH
from games.reading import read_position_or_game
from games.reading.listing import Entry, Header, entries_in
from games.reading.translated import in_english

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

_PROGRESS_SECONDS = 2
_CLOSED_PIPE = 141
"""The status that a shell gives any program whose reader has gone."""
_FILE_NAME = re.compile(r".*\.[a-z]{2}\w*|[^\s,;]*[g-z]{2}[^\s,;]*", re.IGNORECASE)
"""It has an extension, or is one word with letters that no pit has."""


class Command(BaseCommand):
    help = "Show the value of each pit in a position, or after a game such as 3621."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("text", nargs="*", help="a position or a game; none, or -, reads input")
        parser.add_argument("--file", type=Path, help="a file with one on each line")
        parser.add_argument("--seeds", type=int, choices=range(1, 7), default=4, help="for games")
        parser.add_argument("--rules", default=Rules.KALAH, help=f"one of {', '.join(Rules)}")
        parser.add_argument("--nodes", type=int, default=50_000_000, help="the budget for each")
        parser.add_argument("--json", action="store_true", help="print a JSON object a line")

    def handle(
        self, *, text: list[str], file: Path | None, seeds: int, nodes: int, **options: Any
    ) -> None:
        from games.ai.solver.searcher import UNLIMITED

        try:
            rules = Rules.named(options["rules"])
        except KalahError as error:
            raise CommandError(str(error)) from None
        if not 1 <= nodes <= UNLIMITED // 1024:
            raise CommandError(f"--nodes must be from 1 to {UNLIMITED // 1024:,}.")
        try:
            self._report(_entries(" ".join(text), file, seeds, rules), nodes, options["json"])
        except BrokenPipeError:
            # Python flushes once more as it exits, which would fail in the same way.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(_CLOSED_PIPE)

    def _report(self, entries: Iterator[Entry | Header], nodes: int, json: bool) -> None:
        from games.ai.solver.searcher import Searcher

        searcher = None
        bad = 0
        for entry in entries:
            if isinstance(entry, Header):
                self.stderr.write(f"Line {entry.number} is skipped as a header.", str)
                continue
            try:
                start, sowings = entry.read()
            except KalahError as error:
                bad += 1
                self.stderr.write(f"Line {entry.number}: {error}")
                continue
            position = sowings[-1].after if sowings else start
            pits = format_pits(sowing.pit for sowing in sowings)
            searcher = searcher or Searcher(256)
            analysis = self._analyse(searcher, position, nodes)
            if json:
                named = {} if start.rules.is_default else {"rules": start.rules}
                found = {**named, "position": str(position), **analysis.to_json()}
                self.stdout.write(jsonlib.dumps(found | {"start": str(start), "game": pits}))
            else:
                self.stdout.write(_table(position, _what_was_read(start, pits), analysis))
            self.stdout.flush()
        if bad:
            raise CommandError(f"{bad} {'line' if bad == 1 else 'lines'} could not be read.")
        if not searcher:
            raise CommandError("There is no position or game to analyse.")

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


def _entries(text: str, file: Path | None, seeds: int, rules: Rules) -> Iterator[Entry | Header]:
    if text and text != "-":
        if file:
            raise CommandError("Give a position or a game, or --file, but not both.")
        if not _names_a_file(text):
            yield Entry(1, in_english(text), seeds, rules=rules)
            return
        file = Path(text)
    try:
        with file.open("rb") if file else nullcontext(sys.stdin.buffer) as stream:
            lines = _lines(cast(BufferedReader, stream))
            yield from entries_in(map(in_english, lines), seeds, rules)
    except FileNotFoundError:
        raise CommandError(f"There is no such file: {file}") from None
    except OSError as error:
        raise CommandError(f"{file or 'The input'} cannot be read: {error.strerror}.") from None


def _lines(stream: BufferedReader) -> Iterator[str]:
    """Yield lines as they arrive. Of one that is too long, keep just enough to show that it is."""
    pieces, _ = webencodings.iter_decode(iter(stream.read1, b""), "utf-8")
    newlines = IncrementalNewlineDecoder(None, translate=True)
    line = ""
    for piece in pieces:
        for part in newlines.decode(piece).splitlines(keepends=True):
            [text] = part.splitlines()
            line = (line + text)[: MAX_TEXT_LENGTH + 1]
            if text != part:
                yield line
                line = ""
    yield line


def _names_a_file(text: str) -> bool:
    """Tell whether a text is a file's name, or can only have been meant as one."""
    with suppress(OSError, ValueError):
        if not text.isdigit() and Path(text).exists():
            return True
    try:
        read_position_or_game(text)
    except KalahError:
        return bool(_FILE_NAME.fullmatch(text))
    return False


def _what_was_read(start: Position, pits: str) -> str:
    if not pits:
        return f"a position, {start.to_move.name.title()} to move"
    origin = str(start)
    if seeds := start.opening_seeds:
        first = ", North first" if start.to_move is Side.NORTH else ""
        origin = f"the start with {seeds} {'seed' if seeds == 1 else 'seeds'} a pit{first}"
    return f"the game {pits}, {len(pits)} {'sowing' if len(pits) == 1 else 'sowings'} from {origin}"


def _table(position: Position, read: str, analysis: Analysis) -> str:
    def shown(value: int, exact: bool) -> str:
        return f"{value:+4d}  {'proven' if exact else 'estimate'}"

    lines = [position.full_notation, f"  read   {read}"]
    lines.append(f"  value {shown(analysis.value, analysis.exact)}")
    for pit, found in analysis.pits.items():
        best = ", best" if pit in analysis.best else ""
        lines.append(f"  pit {pit} {shown(found.value, found.exact)}{best}")
    lines.append(f"  line   {format_pits(analysis.line) or '(the game is over)'}")
    return "\n".join(lines)
