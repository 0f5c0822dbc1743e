"""Real search workers: they start by themselves, come back, and end with the site."""

import os
import signal
import subprocess
import sys

import pytest

from games.data_dir import PROJECT_ROOT
from tests.support.processes import is_answered, is_gone, until
from tests.support.server import Server

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="They look into /proc: use Linux."),
]


def test_workers_come_back_when_killed_and_end_with_the_site(server):
    until(lambda: is_answered(server, "/api/v1/analyse?seeds=6&game=2"))
    killed = until(server.search_workers)
    for pid in killed:
        os.kill(pid, signal.SIGKILL)
    until(lambda: is_answered(server, "/api/v1/analyse?seeds=6&game=3"))
    assert "A search worker died with status -9." in server.log.read_text()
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


@pytest.mark.parametrize("url", ["", "sqlite:///games.sqlite3"])
def test_a_relative_path_means_the_same_to_every_process(tmp_path, url):
    (tmp_path / "compiled").symlink_to(os.environ["NUMBA_CACHE_DIR"])
    relative = {"MANCALA_DATA_DIR": "data", "NUMBA_CACHE_DIR": "compiled", "DATABASE_URL": url}
    in_the_source = set(PROJECT_ROOT.iterdir())
    with Server(tmp_path, MANCALA_TABLE_SEEDS="11", **relative) as server:
        until(lambda: is_answered(server, "/api/v1/analyse?seeds=6&game=2"))
        until(lambda: list(tmp_path.glob("data/tables/*.bin")))
    new = {path.name for path in set(PROJECT_ROOT.iterdir()) - in_the_source}
    assert new.isdisjoint({"data", "compiled", "games.sqlite3"})
