import os
import re
import secrets
import shutil
import time
import traceback
from collections import Counter
from datetime import datetime
from itertools import count
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import pytest
from django.db import connection
from hypothesis import settings

from games.playing import timekeeper
from games.searches import asking
from mancala_site import environment
from notifications import sender
from tests.support import pseudo, workers
from tests.support.people import Person
from tests.support.server import Server

WRITES_A_GAME = re.compile(r'(INSERT INTO|UPDATE|DELETE FROM) "games_game"')
EMPTIES_A_SEAT = re.compile(r'SET "(south|north)_id" = NULL WHERE')
OURS = re.compile(
    r"(account|analysis|daily|friends|games|groups|mancala_site|offline|pages|puzzles|tests)\b"
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and connection.vendor != "postgresql":
        pytest.skip("They need PostgreSQL. Set DATABASE_URL and run `make test-database`.")


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[-1].removeprefix("Skipped: ") for report in skipped)
    terminalreporter.section("what was skipped")
    for reason, tests in reasons.most_common():
        terminalreporter.line(f"{tests} tests. {reason}")
    if not reasons:
        terminalreporter.line("Nothing.")


@pytest.fixture(autouse=True)
def a_worker_works_while_a_request_waits(monkeypatch):
    clock = SimpleNamespace(monotonic=time.monotonic, sleep=lambda seconds: workers.run_all())
    monkeypatch.setattr(asking, "time", clock)


@pytest.fixture(autouse=True)
def no_sender_runs_beside_the_test(monkeypatch):
    """Only a real server sends, and keeps time, by itself. Any other test plays that part."""
    monkeypatch.setattr(timekeeper, "_start", lambda: None)
    monkeypatch.setattr(sender, "_start", lambda: None)


@pytest.fixture
def busy_workers(monkeypatch):
    """A request's patience runs out, and nothing is searched until the test says so."""
    clock = SimpleNamespace(monotonic=count().__next__, sleep=lambda seconds: None)
    monkeypatch.setattr(asking, "time", clock)


@pytest.fixture(autouse=True)
def only_play_writes_to_games():
    """In every test, fail on a write to a game by any of our modules but `games.playing.play`."""

    def check(execute, sql, *arguments):
        # Deleting a player empties their seats, which is the foreign key's doing.
        if WRITES_A_GAME.match(sql) and not EMPTIES_A_SEAT.search(sql):
            modules = (
                frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(None)
            )
            writer = next(name for name in modules if OURS.match(name) and name != __name__)
            assert re.match(r"games\.(playing\.play|migrations)|tests", writer), (
                f"{writer} wrote: {sql}"
            )
        return execute(sql, *arguments)

    with connection.execute_wrapper(check):
        yield


@pytest.fixture
def me():
    return Person()


@pytest.fixture
def other():
    return Person()


@pytest.fixture
def set_clock(time_machine):
    """Stop this process's clock at a moment in UTC."""

    def set_to(moment):
        time_machine.move_to(datetime.fromisoformat(f"{moment}+00:00"), tick=False)

    return set_to


@pytest.fixture(scope="session")
def prepare(tmp_path_factory):
    """Copy into a new data folder what a first start spends its time on, as that was made once."""
    first = Server(tmp_path_factory.mktemp("first-start"))
    with first:
        pass

    def copy_into(folder):
        shutil.copytree(first.folder / "static", folder / "static")
        for file in first.folder.glob("mancala.sqlite3*"):
            shutil.copy(file, folder)
        return folder

    return copy_into


@pytest.fixture
def server(tmp_path, prepare):
    with Server(prepare(tmp_path / "site")) as running:
        yield running


@pytest.fixture
def postgres():
    """Make empty databases beside the one that DATABASE_URL names."""
    url, made = environment.text("DATABASE_URL"), []
    with psycopg.connect(url, autocommit=True) as admin:

        def create():
            made.append(f"test_{secrets.token_hex(6)}")
            admin.execute(f"CREATE DATABASE {made[-1]}")
            return urlsplit(url)._replace(path=made[-1]).geturl()

        create.admin = admin
        yield create
        for name in made:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def extracted(tmp_path_factory):
    """Every message that is marked in the source."""
    if not (shutil.which("xgettext") or os.environ.get("CI")):
        pytest.skip("There is no xgettext. On Debian, install gettext.")
    return pseudo.extract(tmp_path_factory.mktemp("messages") / "copy")


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def database_url(request):
    """An empty database of each kind, for a server."""
    return request.getfixturevalue("postgres")() if request.param == "postgresql" else ""
