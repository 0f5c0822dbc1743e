"""Real servers on PostgreSQL."""

import json
import subprocess
import time
from pathlib import Path
from urllib.parse import urlencode

import pytest

from tests.support.processes import is_answered, until
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.postgres


def test_two_servers_on_one_database_are_one_site(postgres, tmp_path):
    url = postgres()
    with (
        Server(tmp_path / "a", DATABASE_URL=url) as a,
        Server(tmp_path / "b", DATABASE_URL=url) as b,
    ):
        me, friend = Visitor(a.port, b.port), Visitor(b.port, a.port)
        assert me.finish("/").position == me.get("/").position == me.get("/").position

        fresh = me.get("/daily/")
        assert [me.step("/daily/", fresh).status for _ in range(2)] == [200, 409]
        me.finish("/daily/")
        deadline = time.monotonic() + 60
        while "of a possible" not in me.get("/daily/results/").text and time.monotonic() < deadline:
            time.sleep(0.2)
        [told] = {me.get("/daily/results/").find(r"of a possible (\d+)") for _ in range(2)}
        assert int(told) > 24

        link = me.post("/friend/", {"seeds": "3", "first": "s"}).headers["Location"]
        friend.post(link, friend.get(link).state | {"action": "join"})
        while not (page := me.get(link)).is_over:
            mover, page = (me, page) if page.pits else (friend, friend.get(link))
            assert mover.step(link, page).status == 200
        assert friend.get(link).position == page.position

        # The count starts again every ten minutes, which may happen once in here.
        guesses = [me.post("/me/restore/", {"code": "A" * 20}).status for _ in range(11)]
        if guesses[-1] != 429:
            guesses = [me.post("/me/restore/", {"code": "A" * 20}).status for _ in range(11)]
        assert guesses[-1] == 429


def test_the_site_recovers_when_the_database_comes_back(postgres, tmp_path):
    url = postgres()
    name = url.rpartition("/")[2]
    with Server(tmp_path, DATABASE_URL=url) as server:
        visitor = Visitor(server.port)
        page = visitor.post("/", visitor.get("/").state | {"pit": "3"})
        postgres.admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        ending = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s"
        postgres.admin.execute(ending, [name])
        assert {visitor.get(path).status for path in ("/", "/healthz", "/me/")} == {503}
        assert "Back in a moment" in visitor.get("/").text
        postgres.admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert visitor.get("/").position == page.position
        assert visitor.finish("/").is_over


def test_moving_from_sqlite_and_then_restoring_a_backup_keeps_everything(
    postgres, server, tmp_path
):
    visitor, dump = Visitor(server.port), str(tmp_path / "site.jsonl")
    visitor.finish("/daily/")
    visitor.post("/", visitor.get("/").state | {"pit": "3"})
    before = visitor.get("/me/export/").text
    server.kill()
    server.manage("dumpdata", "--format", "jsonl", "--output", dump)

    moved = Server(tmp_path / "moved", DATABASE_URL=postgres())
    moved.manage("migrate")
    moved.manage("loaddata", dump)
    with moved:
        visitor.ports = [moved.port]
        assert visitor.get("/me/export/").text == before
        assert visitor.step("/", visitor.finish("/")).status == 200
        before, backup = visitor.get("/me/export/").text, moved.manage("backup").strip()

    subprocess.run(["pg_restore", "--no-owner", "--dbname", url := postgres(), backup], check=True)
    with Server(tmp_path / "restored", DATABASE_URL=url) as restored:
        visitor.ports = [restored.port]
        assert visitor.get("/me/export/").text == before


def test_a_backup_finds_its_database_by_the_options_in_the_address(postgres, tmp_path):
    name, info = postgres().rpartition("/")[2], postgres.admin.info
    options = {"host": info.host, "port": info.port, "user": info.user, "sslpassword": "unused"}
    options |= {"password": info.password} if info.password else {}
    server = Server(tmp_path, DATABASE_URL=f"postgres:///{name}?{urlencode(options)}")
    listing = ["pg_restore", "--list", server.manage("backup").strip()]
    assert f"dbname: {name}" in subprocess.check_output(listing, text=True)


def test_a_search_worker_outlives_the_database_going_away(postgres, tmp_path):
    url = postgres()
    name, log = url.rpartition("/")[2], tmp_path / "worker.log"
    with Server(tmp_path, DATABASE_URL=url, MANCALA_SEARCH_WORKERS="0") as server:
        with log.open("w") as output:
            command = [*server.program, "search_worker"]
            worker = subprocess.Popen(command, env=server.environment, stdout=output)
        try:
            until(lambda: is_answered(server, "/api/v1/analyse?seeds=6&game=2"))
            postgres.admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            ending = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
            postgres.admin.execute(ending, [name])
            until(lambda: worker.poll() or log.read_text().count("will try again") >= 2)
            assert worker.poll() is None
            postgres.admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
            until(lambda: is_answered(server, "/api/v1/analyse?seeds=6&game=3"))
            assert worker.poll() is None
        finally:
            worker.kill()
            worker.wait()


def test_the_move_keeps_everyone_and_leaves_no_session_key_behind(postgres, server):
    visitor = Visitor(server.port)
    visitor.finish("/daily/")
    visitor.submit("/groups/", group_name="Zoë’s 🐘", name="Zoë")
    before = visitor.get("/me/export/").text
    assert json.loads(before)["groups"]
    moved = Server(server.folder, DATABASE_URL=postgres())
    with pytest.raises(RuntimeError, match="Stop the site first"):
        moved.manage("move_from_sqlite")
    server.kill()
    with pytest.raises(RuntimeError, match="First set DATABASE_URL"):
        server.manage("move_from_sqlite")
    with pytest.raises(RuntimeError, match=r"mancala\.W001"):
        moved.manage("check", "--fail-level", "WARNING")
    spare = Path(server.manage("backup").strip())

    moved.manage("move_from_sqlite")
    key = visitor.cookies["sessionid"].value.encode()
    files = (file for file in server.folder.rglob("*") if file.is_file())
    assert [file for file in files if key in file.read_bytes()] == [spare]
    assert "no issues" in moved.manage("check", "--fail-level", "WARNING")
    with pytest.raises(RuntimeError, match="already has players"):
        moved.manage("move_from_sqlite", str(spare))
    assert spare.exists()
    with moved:
        visitor.ports = [moved.port]
        assert visitor.get("/me/export/").text == before


def test_a_file_that_cannot_be_moved_is_kept(postgres, tmp_path):
    (file := tmp_path / "mancala.sqlite3").write_text("This is no database. " * 100)
    with pytest.raises(RuntimeError, match="could not be read"):
        Server(tmp_path, DATABASE_URL=postgres()).manage("move_from_sqlite")
    assert file.exists()
