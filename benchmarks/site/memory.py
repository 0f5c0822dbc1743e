"""A first start with every rule set in use while the tables build, under a cap on memory.

Give it the folder of a control group that has the cap. With cgroup v2, as root:

    mkdir /sys/fs/cgroup/mancala
    echo 1G > /sys/fs/cgroup/mancala/memory.max
    echo 0 > /sys/fs/cgroup/mancala/memory.swap.max
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from games.ai import ladder_for
from games.ai.solver.reach import REACH
from games.data_dir import data_dir
from games.engine import Rules
from tests.support.server import Server

from .tab import Tab

_JOIN_GROUP = 'echo $$ > "$0/cgroup.procs" && exec "$@"'


def has_all_tables(server: Server) -> bool:
    return len(list(server.folder.glob("tables/*.bin"))) == len(REACH)


def keep_playing(server: Server, rules: Rules) -> int:
    """Take a hint, play the strongest and review the game, until after the last table is built."""
    tab = Tab(server.port)
    tab.open("/")
    level = ladder_for(rules)[-1]
    choices = {"opponent": "computer", "level": level, "seeds": "4", "first": "you"}
    games = 0
    is_last = False
    while not is_last:
        is_last = has_all_tables(server)
        tab.submit("/new/", rules=rules, **choices)
        tab.hint()
        page = tab.play("/", tab.open("/"))
        tab.review(f"/review/{page.state['game']}/")
        games += 1
    return games


def unreclaimable_megabytes(group: Path) -> int:
    counts = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
    return (int(counts["active_anon"]) + int(counts["inactive_anon"])) >> 20


def main(group: Path) -> None:
    with TemporaryDirectory(dir=data_dir()) as folder:
        server = Server(Path(folder), NUMBA_CACHE_DIR=f"{folder}/compiled")
        server.program = ["sh", "-c", _JOIN_GROUP, str(group), *server.program]
        began = time.monotonic()
        peak = 0
        with server, ThreadPoolExecutor(len(Rules)) as pool:
            players = [pool.submit(keep_playing, server, rules) for rules in Rules]
            while not all(player.done() for player in players):
                peak = max(peak, unreclaimable_megabytes(group))
                time.sleep(0.1)
            games = sum(player.result() for player in players)
            log = server.log.read_text().splitlines()
    print(f"{games} games and reviews in {time.monotonic() - began:.0f} s")
    troubles = [line for line in log if " WARNING " in line or " ERROR " in line]
    print(f"Warnings and errors, such as a worker's death: {len(troubles)}", *troubles, sep="\n")
    print(f"At most {peak} MB, without mapped files")
    for report in (group / "memory.events", group / "memory.oom_control"):
        if report.exists():
            print(report.read_text())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
