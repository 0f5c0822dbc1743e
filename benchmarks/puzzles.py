"""What a puzzle costs the server, from an empty database to one with 10,000 attempts."""

import json
import re
import subprocess
from collections.abc import Sequence
from typing import Any

from games.engine import Position, Side, replay

from .server import Server
from .site import add_attempts, fresh_site
from .timing import spread
from .visitor import Visitor

ATTEMPTS = 10_000
_MEASURED = 100
_TIMED = {
    "GET /puzzles/": "Opening the next",
    r"POST /puzzles/\S+": "A pit",
    "GET /": "The home page",
}


def attempt(visitor: Visitor, puzzle: dict[str, Any]) -> None:
    """Open the next puzzle, then solve this one pit by pit, or give up one time in three."""
    visitor.get("/")
    visitor.get("/puzzles/")
    address, played = f"/puzzles/{puzzle['id']}/", ""
    if puzzle["id"] % 3 == 0:
        visitor.post(address, {"answer": "1"})
        return
    for sowing in replay(Position.parse(puzzle["position"], puzzle["rules"]), puzzle["line"]):
        if sowing.side is Side.SOUTH:
            visitor.post(address, {"played": played, "pit": str(sowing.pit)})
            played += str(sowing.pit)


def measure(server: Server, visitor: Visitor, puzzles: Sequence[dict[str, Any]], when: str) -> None:
    before = len(server.log.read_text())
    for puzzle in puzzles:
        attempt(visitor, puzzle)
    print(f"{when}, by the server's log:")
    for request, what in _TIMED.items():
        times = re.findall(rf"{request} 200 (\d+) ms", server.log.read_text()[before:])
        print(f"  {what}: {spread([int(ms) / 1000 for ms in times])}")


def main() -> None:
    with fresh_site() as server:
        lines = subprocess.check_output([*server.program, "puzzles", "--json"]).splitlines()
        puzzles = list(map(json.loads, lines))
        early, late = puzzles[-2 * _MEASURED : -_MEASURED], puzzles[-_MEASURED:]
        measure(server, visitor := Visitor(server.port), early, "A new player on an empty database")
        add_attempts(server, own := len(puzzles) - 2 * _MEASURED, ATTEMPTS)
        measure(server, Visitor(server.port), late, f"A new player after {ATTEMPTS:,} attempts")
        measure(server, visitor, late, f"A player who has tried {own + _MEASURED:,}")


if __name__ == "__main__":
    main()
