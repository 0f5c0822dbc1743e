"""Real search workers: they start by themselves, come back, and end with the site."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from benchmarks.server import Server
from benchmarks.visitor import Visitor
from games.data_dir import PROJECT_ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It looks into /proc.")


def until(look):
    ends = time.monotonic() + 120
    while not (seen := look()):
        assert time.monotonic() < ends
        time.sleep(0.1)
    return seen


def is_answered(server, path):
    with suppress(OSError):
        return "pending" not in json.loads(Visitor(server.port).get(path).text)


def is_gone(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return not Path(f"/proc/{pid}/cmdline").read_text()
    return True


def test_workers_come_back_when_killed_and_end_with_the_site(server):
    until(lambda: is_answered(server, "/api/v1/analyse?seeds=6&game=2"))
    killed = until(server.search_workers)
    for pid in killed:
        os.kill(pid, signal.SIGKILL)
    until(lambda: is_answered(server, "/api/v1/analyse?seeds=6&game=3"))
    alive = until(server.search_workers)
    assert set(alive).isdisjoint(killed)
    assert max(os.getpriority(os.PRIO_PROCESS, pid) for pid in alive) > os.nice(0)
    server.process.terminate()
    until(lambda: all(map(is_gone, alive)))


@pytest.mark.parametrize("how", ["gunicorn", "runserver", "elsewhere"])
def test_searches_are_answered_however_the_site_is_run(tmp_path, how):
    server = Server(tmp_path, MANCALA_SEARCH_WORKERS="0" if how == "elsewhere" else "1")
    server.manage("migrate")
    bind = f"127.0.0.1:{server.port}"
    gunicorn = [
        sys.executable,
        "-m",
        "gunicorn",
        "--no-control-socket",
        "-b",
        bind,
        "mancala_site.wsgi",
    ]
    commands = {
        "gunicorn": [gunicorn],
        "runserver": [[*server.program, "runserver", bind]],
        "elsewhere": [gunicorn, [*server.program, "search_worker"]],
    }[how]
    options = {"env": server.environment, "cwd": PROJECT_ROOT, "start_new_session": True}
    started = [subprocess.Popen(command, **options) for command in commands]
    try:
        until(lambda: is_answered(server, "/api/v1/analyse?seeds=6&game=2"))
    finally:
        for process in started:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
