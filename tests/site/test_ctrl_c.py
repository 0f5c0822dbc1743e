"""Ctrl-C at any moment of a first start is quiet, and does the next start no harm."""

import os
import signal
import sys
from pathlib import Path

import pytest

from games.data_dir import PROJECT_ROOT
from tests.support.processes import is_gone, serving_after, until
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="They look into /proc: use Linux."),
]


def with_descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for file in lists for child in file.read_text().split()]
    return [pid, *(each for child in children for each in with_descendants(child))]


def press_ctrl_c(server):
    """Signal the whole process group, as a terminal does, and wait for everything to end."""
    everyone = with_descendants(server.process.pid)
    os.killpg(server.process.pid, signal.SIGINT)
    server.process.wait(60)
    until(lambda: all(map(is_gone, everyone)))
    assert "Traceback" not in server.log.read_text()
    assert "KeyboardInterrupt" not in server.log.read_text()


@pytest.mark.parametrize(
    "has_come",
    [
        pytest.param(lambda site: (site.folder / "secret-key").exists(), id="loading"),
        pytest.param(lambda site: (site.folder / "mancala.sqlite3").exists(), id="migrating"),
        pytest.param(lambda site: (site.folder / "static" / "css").exists(), id="collecting"),
        pytest.param(lambda site: "Compiling" in site.log.read_text(), id="compiling"),
    ],
)
def test_ctrl_c_before_the_site_serves(has_come, tmp_path):
    server = Server(tmp_path, NUMBA_CACHE_DIR=str(tmp_path / "compiled"))
    server.launch()
    try:
        until(lambda: has_come(server))
        press_ctrl_c(server)
    finally:
        server.kill()


def test_ctrl_c_while_the_tables_are_built_and_a_search_worker_starts(tmp_path):
    with Server(tmp_path, MANCALA_TABLE_SEEDS="20") as server:
        Visitor(server.port).get("/daily/")
        until(server.search_workers)
        press_ctrl_c(server)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_between_a_migration_and_its_record_does_no_harm(stop, tmp_path):
    server = Server(tmp_path, PYTHONPATH=str(PROJECT_ROOT))
    usual = server.program
    server.program = serving_after(
        "import signal; from django.db.migrations.recorder import MigrationRecorder as Recorder; "
        "record = Recorder.record_applied; Recorder.record_applied = "
        f"lambda *details: (signal.raise_signal({stop.value}), record(*details))"
    )
    server.launch()
    assert server.process.wait(120) == -stop
    server.program = usual
    with server:
        assert Visitor(server.port).get("/healthz").status == 200


def test_half_a_static_file_is_made_again(server):
    address = Visitor(server.port).get("/").find(r'"(/static/img/logo\.\w{12}\.svg)"')
    server.kill()
    (server.folder / "static" / ".sources").unlink()
    (server.folder / address.removeprefix("/")).write_text("<svg")
    server.start()
    whole = (PROJECT_ROOT / "static" / "img" / "logo.svg").read_text()
    assert Visitor(server.port).get(address).text == whole
