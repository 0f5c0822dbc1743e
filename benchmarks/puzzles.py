"""What a puzzle costs the server, from an empty database to one with 10,000 attempts."""

import json
import re
import subprocess
from collections.abc import Sequence
from typing import Any

from games.engine import Position, Side, replay

from .server import Server
from .site import fresh_site
from .timing import spread
from .visitor import Visitor

ATTEMPTS = 10_000
_MEASURED = 200


def attempt(visitor: Visitor, puzzle: dict[str, Any]) -> None:
    """Open the next puzzle, then solve this one pit by pit, or give up one time in three."""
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
    for method, what in (("GET", "Opening the next"), ("POST", "A pit")):
        times = re.findall(rf"{method} /puzzles/\S* 200 (\d+) ms", server.log.read_text()[before:])
        print(f"  {what}: {spread([int(ms) / 1000 for ms in times])}")


def main() -> None:
    with fresh_site() as server:
        lines = subprocess.check_output([*server.program, "puzzles", "--json"]).splitlines()
        puzzles = list(map(json.loads, lines))
        early, late = puzzles[:-_MEASURED], puzzles[-_MEASURED:]
        measure(server, Visitor(server.port), late, "A new player on an empty database")
        for _ in range(-(-ATTEMPTS // len(early))):
            (visitor := Visitor(server.port)).get("/puzzles/")
            for puzzle in early:
                visitor.post(f"/puzzles/{puzzle['id']}/", {"answer": "1"})
        measure(server, Visitor(server.port), late, f"A new player after {ATTEMPTS:,} attempts")
        measure(server, visitor, late, f"The player who made {len(early):,} of them")


if __name__ == "__main__":
    main()
