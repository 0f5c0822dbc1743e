"""This code's site beside another commit's, and what each costs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.checkout import checked_out
from tests.support.server import Server, fresh_site


@contextmanager
def both_sites(commit: str) -> Iterator[dict[str, Server]]:
    with checked_out(commit) as root, fresh_site() as ours, fresh_site(root) as theirs:
        yield {"This code": ours, commit: theirs}


def processor_seconds(server: Server) -> float:
    """Return what its web and search workers have spent so far."""
    processes = [*server.workers(), *server.search_workers()]
    reports = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for pid in processes)
    ticks = sum(int(ticks) for report in reports for ticks in report.split()[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")
